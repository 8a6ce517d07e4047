// Check.java from days-marker: checks your Days of the Year program.
//
// Put this file in the top folder of your project, and run it with Java 11 or later:
//
//   java Check.java             plays every case, and shows your marks
//   java Check.java --level 1   plays only level 1 (or with 2, levels 1 and 2)
//   java Check.java --case 7    plays case 7, and shows the whole game
//   java Check.java Game.java   says which file holds your main method

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

public class Check {
  static final String USAGE = "Usage: java Check.java [FILE.java] [--level N] [--case N]";
  static final int OUTPUT_LIMIT = 250_000;

  /** Exits with 0 if every case passes, 1 if one fails, and 2 if the program could not be run. */
  public static void main(String[] args) throws Exception {
    Path scratch = Files.createTempDirectory("days-check");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(scratch)));
    try {
      System.exit(check(new Options(args), scratch) ? 0 : 1);
    } catch (CannotCheck problem) {
      System.out.println(problem.getMessage());
      System.exit(2);
    }
  }

  static boolean check(Options options, Path scratch) throws Exception {
    List<Case> testCases = new ArrayList<>();
    for (int number = 1; number <= CASES.length; number++) {
      Case testCase = new Case(number, CASES[number - 1]);
      if (options.onlyCase == 0 ? testCase.level <= options.level : number == options.onlyCase) {
        testCases.add(testCase);
      }
    }
    if (testCases.isEmpty()) throw new CannotCheck("This file has no cases. Ask for the hand-out.");
    Program program = new Program(options.file, scratch);
    System.out.println("Checking " + program.main.path + "\n");
    List<Run> runs = playAll(program, testCases);
    if (options.onlyCase == 0) Report.showMarks(testCases, runs, options);
    else Report.showWholeGame(runs.get(0));
    return runs.stream().allMatch(Run::passes);
  }

  /** If the first case of every level runs out of time, the rest fail without being played. */
  static List<Run> playAll(Program program, List<Case> testCases) throws Exception {
    Set<Integer> levels = new HashSet<>();
    List<Case> firsts = new ArrayList<>();
    List<Case> rest = new ArrayList<>();
    for (Case testCase : testCases) (levels.add(testCase.level) ? firsts : rest).add(testCase);
    List<Run> runs = play(program, firsts);
    if (!runs.stream().allMatch(run -> run.isOutOfTime)) runs.addAll(play(program, rest));
    runs.sort(Comparator.comparing(run -> run.testCase.number));
    return runs;
  }

  static List<Run> play(Program program, List<Case> testCases) throws Exception {
    List<Callable<Run>> jobs = new ArrayList<>();
    for (Case testCase : testCases) jobs.add(() -> program.play(testCase));
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    List<Future<Run>> results = pool.invokeAll(jobs);
    pool.shutdown();

    // The computer may have been busy, so time-outs are played again alone, until one repeats.
    List<Run> runs = new ArrayList<>();
    boolean hasRepeated = false;
    for (Future<Run> result : results) {
      Run run = result.get();
      if (run.isOutOfTime && !hasRepeated) {
        run = program.play(run.testCase);
        hasRepeated = run.isOutOfTime;
      }
      runs.add(run);
    }
    return runs;
  }

  static void cleanUp(Path scratch) {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    try (Stream<Path> paths = Files.walk(scratch)) {
      paths.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | RuntimeException error) {
      // A temporary file that is left behind does no harm.
    }
  }

  static class CannotCheck extends Exception {
    private static final long serialVersionUID = 1;

    CannotCheck(String message) {
      super(message);
    }
  }

  static class Options {
    int level = 3;
    int onlyCase = 0;
    String file;

    Options(String[] args) throws CannotCheck {
      for (int at = 0; at < args.length; at++) {
        if (args[at].equals("--level")) level = numberAfter(args, at++, 3);
        else if (args[at].equals("--case")) onlyCase = numberAfter(args, at++, CASES.length);
        else if (args[at].endsWith(".java")) file = args[at];
        else throw new CannotCheck(USAGE);
      }
    }

    static int numberAfter(String[] args, int at, int most) throws CannotCheck {
      boolean isNumber = at + 1 < args.length && args[at + 1].matches("\\d{1,3}");
      int number = isNumber ? Integer.parseInt(args[at + 1]) : 0;
      if (number >= 1 && number <= most) return number;
      throw new CannotCheck(args[at] + " needs a number from 1 to " + most + ".");
    }
  }

  /** One answer, and what a right program prints after it. The first step has no answer. */
  static class Step {
    final String answer;
    final String whyRefused;
    final String reply;

    Step(String data) {
      String[] parts = data.split("\t", 3);
      answer = parts[0];
      whyRefused = parts[1];
      reply = parts[2];
    }
  }

  /** One test case. */
  static class Case {
    final int number;
    final int level;
    final String name;
    final List<String> args;
    /** Only for odd answers, which may be read in several ways: how the game must end. */
    final String ending;
    /** Each date line, followed by the turn line of the player whose turn it is not. */
    final List<String> lostTurns;
    final List<Step> steps = new ArrayList<>();

    Case(int number, String[] row) {
      this.number = number;
      level = Integer.parseInt(row[0]);
      name = row[1];
      args = row[2].isEmpty() ? List.of() : List.of(row[2].split(" "));
      List<String> odd = List.of(row[3].split("\0"));
      ending = odd.get(0);
      lostTurns = odd.subList(1, odd.size());
      for (int at = 4; at < row.length; at++) steps.add(new Step(row[at]));
    }

    List<String> answers() {
      return steps.stream().skip(1).map(step -> step.answer).collect(Collectors.toList());
    }

    String expected() {
      return steps.stream().map(step -> step.reply).collect(Collectors.joining());
    }
  }

  /** What the program did in one game. */
  static class Run {
    Case testCase;
    String printed;
    String errors;
    boolean isOutOfTime;
    boolean isFlood;

    boolean startsRight() {
      return printed.startsWith(testCase.steps.get(0).reply);
    }

    boolean losesATurn() {
      return testCase.lostTurns.stream().anyMatch(printed::contains);
    }

    boolean passes() {
      if (isOutOfTime || isFlood) return false;
      if (testCase.ending.isEmpty()) return printed.equals(testCase.expected());
      return startsRight() && !losesATurn() && printed.endsWith(testCase.ending);
    }
  }

  /** One of your Java files. It is compiled whatever it is called, as it is in marking. */
  static class Source extends SimpleJavaFileObject {
    final Path path;
    final String text;
    final List<String> classes = new ArrayList<>();
    String mainClass;

    Source(Path path, JavaCompiler compiler) throws IOException {
      super(path.resolveSibling(plainName(path)).toUri(), Kind.SOURCE);
      this.path = path;
      text = decode(Files.readAllBytes(path));
      // Mistakes are reported later, and only in the files that the program uses.
      JavacTask parser =
          (JavacTask) compiler.getTask(null, null, mistake -> {}, null, null, List.of(this));
      for (CompilationUnitTree unit : parser.parse()) {
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        for (Tree type : unit.getTypeDecls()) {
          if (!(type instanceof ClassTree)) continue;
          String name = ((ClassTree) type).getSimpleName().toString();
          classes.add(name);
          if (((ClassTree) type).getMembers().stream().anyMatch(Source::isMain)) {
            mainClass = prefix + name;
          }
        }
      }
    }

    /** A file with no class round its main method gives its name to one. */
    static String plainName(Path path) {
      return path.getFileName().toString().replaceAll("^\\d|\\W(?!java$)", "_");
    }

    /** Eclipse on Windows may save Windows-1252, and Notepad may add a byte order mark. */
    static String decode(byte[] bytes) {
      String text = new String(bytes, StandardCharsets.UTF_8);
      if (!text.contains("\ufffd")) return text.replace("\ufeff", "");
      boolean isUtf16 = bytes[0] == (byte) 0xff || bytes[0] == (byte) 0xfe;
      return new String(bytes, Charset.forName(isUtf16 ? "UTF-16" : "windows-1252"));
    }

    boolean isBackup() {
      return Pattern.compile("(?i)(^|[^a-z])(old|backup|bak|copy|draft|history)([^a-z]|$)")
          .matcher(path.toString()).find();
    }

    /** A browser saves a second Game.java as Game (1).java. */
    int copyNumber() {
      return Integer.parseInt("0" + path.toString().replaceAll(".*[(-](\\d{1,9})\\)?\\.java|.+", "$1"));
    }

    /** How much of its folder's path it shares with another file's. */
    int nearnessTo(Source other) {
      char[] own = (folderOf(path) + File.separator + "/").toCharArray();
      int same = Arrays.mismatch(own, (folderOf(other.path) + File.separator + "/").toCharArray());
      return same < 0 ? own.length : same;
    }

    static boolean isMain(Tree member) {
      return member instanceof MethodTree && ((MethodTree) member).getName().contentEquals("main");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public String getName() {
      return path.toString();
    }

    @Override
    public boolean isNameCompatible(String className, JavaFileObject.Kind kind) {
      return !className.endsWith("-info");
    }
  }

  static Path folderOf(Path path) {
    return path.resolveSibling("");
  }

  /** The nearest first. */
  static List<Path> foldersAbove(Path path) {
    List<Path> folders = new ArrayList<>(List.of(folderOf(path)));
    if (path.getParent() != null) folders.addAll(foldersAbove(path.getParent()));
    return folders;
  }

  /** The files that your program names, and the folder from which it finds them, as in marking. */
  static class DataFiles {
    final List<String> quoted;
    final List<Path> files;
    Path start = Path.of("");

    DataFiles(Path main, String code, List<Path> all) {
      // A program may well print its project's name, which is also its folder's.
      var ownFolders = List.of(asOnWindows(main).replaceAll("(^|/)src/.*", "").split("/"));
      quoted = Pattern.compile("(?<=[\"'])[^\"'\n]{1,200}(?=[\"'])")
          .matcher(code.replace("\\\\", "\\")).results().map(MatchResult::group)
          .filter(name -> !ownFolders.contains(asOnWindows(name))).collect(Collectors.toList());
      var parts = List.of(asOnWindows(String.join("/", quoted)).split("/+"));
      files = new ArrayList<>(all);
      files.removeIf(file -> asOnWindows(file).matches(".*\\.(java|class|py)")
          || Stream.of(asOnWindows(file).split("/|\\.properties")).noneMatch(parts::contains));

      List<Path> folders = foldersAbove(main);
      if (folders.stream().allMatch(folder -> scoreOf(folder) == 0)) {
        for (Path file : files) folders.addAll(foldersAbove(file));
      }
      folders.stream().distinct().limit(50).filter(folder -> scoreOf(folder) > 0)
          .max(Comparator.comparing(this::scoreOf)).ifPresent(folder -> start = folder);
    }

    /** Windows takes two paths for the same if these are. */
    static String asOnWindows(Object path) {
      String plain = path.toString().replace('\\', '/').toLowerCase(Locale.ROOT);
      return plain.replaceAll("^\\.?/|/$", "");
    }

    Stream<String> spellingsOf(Path path) {
      return quoted.stream().filter(name -> asOnWindows(name).equals(asOnWindows(path)));
    }

    /** A path may be joined from several names, such as "data" and "months.txt". */
    int namesUsed(Path path) {
      if (spellingsOf(path).count() > 0) return 1;
      int inFolder = path.getParent() == null ? 0 : namesUsed(path.getParent());
      return inFolder == 0 ? 0 : inFolder + namesUsed(path.getFileName());
    }

    int scoreOf(Path folder) {
      return files.stream().mapToInt(file -> namesUsed(folder.relativize(file))).sum();
    }

    /** Each file is also given the names by which Windows would find it. */
    void copyTo(Path work) throws IOException {
      Path from = Files.createDirectories(work.resolve(start));
      for (Path file : files) {
        Path path = start.relativize(file);
        Path joined = from;
        for (Path part : path) joined = joined.resolve(spellingsOf(part).findFirst().orElse("" + part));
        List<Path> copies = new ArrayList<>(List.of(work.resolve(file), joined));
        spellingsOf(path).forEach(name -> copies.add(Path.of(from.toString(), name)));
        for (Path copy : copies) {
          if (Files.exists(copy) || !copy.normalize().startsWith(work)) continue;
          Files.createDirectories(copy.normalize().getParent());
          Files.copy(file, copy.normalize());
        }
      }
    }
  }

  /** Tells when a run is out of time. Time spent waiting for a processor does not count. */
  static class Clock {
    final Process process;
    final long startedAt = System.nanoTime();
    double computed = 0;
    double lastWorkedAt = 0;
    boolean seemedOver;

    Clock(Process process) {
      this.process = process;
    }

    /** One look can catch a program just as it ends, when it seems idle and its waits are lost. */
    boolean isOver() {
      boolean seemedOverBefore = seemedOver;
      seemedOver = seemsOver();
      return seemedOver && seemedOverBefore;
    }

    boolean seemsOver() {
      double elapsed = (System.nanoTime() - startedAt) / 1e9;
      if (elapsed < SECONDS - 1) return false;
      double computing = process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1e3;
      if (computing > computed) lastWorkedAt = elapsed;
      computed = computing;
      if (elapsed < SECONDS || computing >= SECONDS) return elapsed >= SECONDS;
      // Only Linux says how long a program has waited. Elsewhere it may go on while it is working.
      File[] threads = new File("/proc/" + process.pid() + "/task").listFiles();
      if (threads == null) return elapsed - lastWorkedAt > 1;
      for (File thread : threads) {
        try {
          if (Files.readString(thread.toPath().resolve("stat")).contains(") R ")) return false;
          String waited = Files.readString(thread.toPath().resolve("schedstat")).split(" ")[1];
          elapsed -= Long.parseLong(waited) / 1e9;
        } catch (IOException error) {
          // The thread has just ended.
        }
      }
      return elapsed >= SECONDS;
    }
  }

  /** Your program, found in the current folder and built in a temporary one. */
  static class Program {
    final Path scratch;
    final Source main;
    final DataFiles data;
    /** An IDE puts the files in these folders beside the classes. */
    final List<Path> resources;
    String classPath;

    Program(String namedFile, Path scratch) throws IOException, CannotCheck {
      this.scratch = scratch;
      JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
      List<Path> files = filesHere();
      List<Source> sources = new ArrayList<>();
      for (Path file : files) {
        if (file.toString().endsWith(".java")) sources.add(new Source(file, compiler));
      }
      sources.removeIf(source -> source.text.contains("Check.java from days-marker"));
      sources.sort(Comparator.comparing(Source::isBackup).thenComparing(one -> -one.copyNumber()));
      main = mainOf(sources, namedFile);
      sources.sort(Comparator.comparing(source -> -source.nearnessTo(main)));
      List<Source> needed = neededBy(main, sources);

      Path classes = Files.createDirectory(scratch.resolve("classes"));
      classPath = classes.toString();
      String code = needed.stream().map(source -> source.text).collect(Collectors.joining("\n"));
      data = new DataFiles(main.path, code, files);
      resources = foldersAbove(main.path);
      for (Path file : files) {
        if (file.toString().endsWith(".jar")) classPath += File.pathSeparator + file.toAbsolutePath();
        for (Path folder : foldersAbove(file)) {
          boolean isResources = folder.endsWith("res") || folder.endsWith("resources");
          if (isResources && !resources.contains(folder)) resources.add(folder);
        }
      }
      StringWriter mistakes = new StringWriter();
      // Without the last, each run would begin by generating the code that joins strings.
      List<String> options = List.of(
          "-proc:none", "-nowarn", "-d", classes.toString(), "-cp", classPath, "-XDstringConcat=inline");
      if (!compiler.getTask(mistakes, null, null, options, null, needed).call()) {
        int version = Runtime.version().feature();
        throw new CannotCheck("Your program does not compile with Java " + version + ".\n\n" + mistakes);
      }
    }

    /** The files in and under the current folder, apart from hidden ones. The nearest are first. */
    static List<Path> filesHere() throws IOException {
      Path here = Path.of("");
      List<Path> files = new ArrayList<>();
      Files.walkFileTree(here, new SimpleFileVisitor<Path>() {
        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
          return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
          if (Files.isRegularFile(file) && !isHidden(file)) files.add(file);
          return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException error) {
          return FileVisitResult.CONTINUE;
        }
      });
      files.sort(Comparator.comparing(Path::getNameCount).thenComparing(Path::toString));
      return files;
    }

    static boolean isHidden(Path path) {
      return path.getFileName().toString().startsWith(".");
    }

    static Source mainOf(List<Source> sources, String namedFile) throws CannotCheck {
      List<Source> mains = new ArrayList<>(sources);
      if (namedFile != null) {
        Path named = Path.of(namedFile).toAbsolutePath().normalize();
        mains.removeIf(source -> !source.path.toAbsolutePath().equals(named));
      }
      // A file may be too broken for its main method to be found. The compiler will say why.
      if (mains.size() > 1) mains.removeIf(source -> source.mainClass == null);
      if (!mains.stream().allMatch(Source::isBackup)) mains.removeIf(Source::isBackup);
      if (mains.stream().anyMatch(source -> source.classes.contains("DaysOfTheYear"))) {
        mains.removeIf(source -> !source.classes.contains("DaysOfTheYear"));
      }
      int latest = mains.stream().mapToInt(Source::copyNumber).max().orElse(0);
      if (mains.stream().map(source -> source.mainClass).distinct().count() == 1) {
        mains.removeIf(source -> source.copyNumber() < latest);
      }
      if (mains.size() > 1) {
        String names = mains.stream().map(Source::getName).collect(Collectors.joining(", "));
        throw new CannotCheck("Several files have a main method: " + names
            + "\nName the one to check, as in: java Check.java \"" + mains.get(0).path + "\"");
      }
      if (mains.isEmpty() || !mains.get(0).text.contains("main")) {
        throw new CannotCheck("There is no " + (namedFile == null ? "Java file" : namedFile)
            + " with a main method in " + Path.of("").toAbsolutePath()
            + "\nPut Check.java in your project's folder, and run it from there.");
      }
      return mains.get(0);
    }

    /** The main file and those whose classes it uses, so that a broken draft does not matter. */
    static List<Source> neededBy(Source main, List<Source> sources) {
      List<Source> needed = new ArrayList<>(List.of(main));
      Set<String> declared = new HashSet<>(main.classes);
      for (int at = 0; at < needed.size(); at++) {
        String code = needed.get(at).text.replaceAll("\"[^\"\n]*\"|//.*|(?s:/\\*.*?\\*/)", " ");
        List<String> words = Arrays.asList(code.split("[^\\p{L}\\p{N}_$]+"));
        for (Source other : sources) {
          boolean isUsed = other.classes.stream().anyMatch(words::contains);
          if (!isUsed || other.classes.stream().anyMatch(declared::contains)) continue;
          needed.add(other);
          declared.addAll(other.classes);
        }
      }
      return needed;
    }

    /** As in marking, each game gets a fresh folder and a fresh home, and all its input at once. */
    Run play(Case testCase) throws IOException, InterruptedException {
      Path folder = Files.createTempDirectory(scratch, "case");
      Path work = Files.createDirectory(folder.resolve("work"));
      Path home = Files.createDirectory(folder.resolve("home"));
      data.copyTo(work);
      String fullPath = classPath;
      for (Path place : resources) fullPath += File.pathSeparator + work.resolve(place);
      String answers = String.join("\n", testCase.answers()) + "\n";
      File input = Files.writeString(folder.resolve("input"), answers).toFile();
      File output = folder.resolve("output").toFile();
      File errors = folder.resolve("errors").toFile();

      List<String> command = new ArrayList<>(List.of(
          Path.of(System.getProperty("java.home"), "bin", "java").toString(),
          "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m",
          "-Duser.language=en", "-Duser.country=US", "-Duser.home=" + home,
          "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
          "-cp", fullPath, main.mainClass == null ? "DaysOfTheYear" : main.mainClass));
      command.addAll(testCase.args);
      Process process = new ProcessBuilder(command).directory(work.resolve(data.start).toFile())
          .redirectInput(input).redirectOutput(output).redirectError(errors).start();

      Run run = new Run();
      Clock clock = new Clock(process);
      boolean hasEnded = false;
      while (!hasEnded && !run.isFlood && !run.isOutOfTime) {
        hasEnded = process.waitFor(20, TimeUnit.MILLISECONDS);
        run.isFlood = Math.max(output.length(), errors.length()) > OUTPUT_LIMIT;
        run.isOutOfTime = !hasEnded && clock.isOver();
      }
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
      run.testCase = testCase;
      run.printed = startOf(output);
      run.errors = startOf(errors);
      return run;
    }

    static String startOf(File file) throws IOException {
      try (var stream = Files.newInputStream(file.toPath())) {
        byte[] bytes = stream.readNBytes(OUTPUT_LIMIT);
        return new String(bytes, StandardCharsets.UTF_8).replace("\r\n", "\n");
      }
    }
  }

  static class Report {
    static final int MOST_ERROR_LINES = 8;
    static final int MOST_ANSWERS_SHOWN = 14;

    /** Each level's mark, and then the first difference in the lowest level that fails. */
    static void showMarks(List<Case> testCases, List<Run> runs, Options options) {
      for (int level = 1; level <= testCases.get(testCases.size() - 1).level; level++) {
        int wanted = level;
        long total = testCases.stream().filter(testCase -> testCase.level == wanted).count();
        long passed = runs.stream().filter(run -> run.testCase.level == wanted && run.passes()).count();
        String result = passed == total ? "passed" : "FAILED";
        System.out.println("Level " + level + ": " + passed + "/" + total + " " + result);
      }
      runs.stream().filter(run -> !run.passes()).findFirst().ifPresent(run -> {
        System.out.println();
        showDifference(run);
        String file = options.file == null ? "" : " \"" + options.file + "\"";
        show("Reproduce", "java Check.java" + file + " --case " + run.testCase.number);
        System.out.println("\nInput lists the answers, which were typed one to a line.");
        System.out.println("\\n is the end of a line, and ^ points at the first wrong character.");
        System.out.println("Fix this first, and then check again. One bug can fail many cases.");
      });
    }

    /** The game as a terminal would show it, for as long as the program's output is right. */
    static void showWholeGame(Run run) {
      int shown = 0;
      for (Step step : run.testCase.steps) {
        if (step.reply.isEmpty()) break;
        if (shown > 0) System.out.println(step.answer);
        if (!run.printed.startsWith(step.reply, shown)) break;
        System.out.print(step.reply);
        shown += step.reply.length();
      }
      if (shown < run.printed.length()) {
        System.out.println("\nFrom here on, your program's output differs. It was still given the");
        System.out.println("remaining answers, which are not shown, and it printed this:\n");
        run.printed.substring(shown).lines().limit(20).forEach(line -> System.out.println(cut(line)));
      }
      System.out.println();
      if (run.passes()) System.out.println("Case " + run.testCase.number + " passed.");
      else showDifference(run);
    }

    static void showDifference(Run run) {
      Case testCase = run.testCase;
      System.out.println("Case " + testCase.number + " (level " + testCase.level + "): " + testCase.name);
      if (!testCase.args.isEmpty()) show("Arguments", String.join(" ", testCase.args));
      if (testCase.ending.isEmpty() || !run.startsRight()) showFirstWrongLine(run);
      else {
        show("Input", listOf(testCase.answers()));
        show("Why", "Your program must play to the end, whatever is typed. It may refuse");
        show("", "or skip an odd answer, such as a blank line, but it must not crash,");
        show("", "and the same player must answer again.");
        show("Expected", visible(testCase.ending));
        if (run.losesATurn()) show("Mistake", "It named the wrong player for a date.");
        show("Last line", visible(run.printed.lines().reduce("", (earlier, line) -> line)));
      }
      if (run.isOutOfTime) show("Ending", "It ran out of time, after " + SECONDS + " seconds.");
      if (run.isFlood) show("Ending", "It printed without end, and was stopped.");
      // Once a game has gone wrong, a later crash is only a result of that.
      if (testCase.ending.isEmpty() && !testCase.expected().startsWith(run.printed)) return;
      String label = "Errors";
      for (String line : run.errors.lines().limit(MOST_ERROR_LINES).toArray(String[]::new)) {
        show(label, cut(line.replace("\t", "  ")));
        label = "";
      }
      if (run.errors.contains("NoSuchElementException")) {
        show("Hint", "Your program found no input left. If it opens more than one Scanner,");
        show("", "the first one takes all the answers. Open one Scanner, once.");
      }
    }

    static void showFirstWrongLine(Run run) {
      int matched = 0;
      int answersRead = -1;
      for (Step step : run.testCase.steps) {
        answersRead++;
        for (String line : step.reply.split("(?<=\n)")) {
          if (!run.printed.startsWith(line, matched)) {
            showPlace(run.testCase, answersRead);
            if (!step.whyRefused.isEmpty()) show("Why", step.whyRefused);
            compare(line, run.printed.substring(matched));
            return;
          }
          matched += line.length();
        }
      }
      showPlace(run.testCase, answersRead);
      compare("", run.printed.substring(matched));
    }

    static void showPlace(Case testCase, int answersRead) {
      if (answersRead == 0) {
        show("Where", "before any answer");
        return;
      }
      List<String> answers = testCase.answers().subList(0, answersRead);
      int hidden = Math.max(0, answersRead - MOST_ANSWERS_SHOWN);
      show("Input", (hidden > 0 ? "... " : "") + listOf(answers.subList(hidden, answersRead)));
      show("Where", "after answer " + answersRead + ", \"" + answers.get(answersRead - 1) + "\"");
    }

    /** Shows the line that was due and the line that came, with a caret where they part. */
    static void compare(String expected, String rest) {
      String printed = rest.split("(?<=\n)", 2)[0];
      show("Expected", expected.isEmpty() ? "(the end of the program)" : visible(expected));
      show("Printed", printed.isEmpty() ? "(nothing more)" : visible(printed));
      if (printed.isEmpty()) return;
      int same = Arrays.mismatch(expected.toCharArray(), printed.toCharArray());
      show("", " ".repeat(visible(printed.substring(0, same)).length() - 1) + "^");
    }

    static String listOf(List<String> answers) {
      return answers.stream()
          .map(answer -> answer.matches("\\S+") ? answer : "\"" + answer + "\"")
          .collect(Collectors.joining(" "));
    }

    /** Quoted as in Java, so that a space or a newline can be seen in any terminal. */
    static String visible(String text) {
      StringBuilder shown = new StringBuilder("\"");
      for (char letter : cut(text).toCharArray()) {
        if (letter == '\n') shown.append("\\n");
        else if (letter < ' ' || letter > '~') shown.append(String.format("\\u%04x", (int) letter));
        else shown.append(letter);
      }
      return shown + "\"";
    }

    static String cut(String line) {
      return line.length() > 250 ? line.substring(0, 250) + "..." : line;
    }

    static void show(String label, String text) {
      System.out.println(String.format("  %-11s%s", label, text));
    }
  }

  // The rest is data, which `days-marker --export` fills in.

  /** The time limit for each game. */
  static final double SECONDS = 4;

  /**
   * A row for each case: its level, its name, its arguments and, if it has odd answers, its ending
   * and lost turns with a zero character between them. Then come its steps. Each is an answer, why
   * that is refused, and the reply, with tabs between.
   */
  static final String[][] CASES = {};
}
