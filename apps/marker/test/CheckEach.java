import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks level 1 of each folder in one JVM, because starting the compiler is most of a check. */
class CheckEach {
  public static void main(String[] folders) throws Exception {
    // Check looks in the current folder, which Java cannot change.
    File here = new File(".");
    for (String folder : folders) {
      Path scratch = Files.createTempDirectory("days-check");
      moveAll(new File(folder), here);
      Check.check(new Check.Options(new String[] {"--level", "1"}), scratch);
      moveAll(here, new File(folder));
      Check.cleanUp(scratch);
    }
  }

  static void moveAll(File from, File to) throws Exception {
    for (File file : from.listFiles()) Files.move(file.toPath(), to.toPath().resolve(file.getName()));
  }
}
