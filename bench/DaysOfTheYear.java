import java.time.Month;
import java.util.Scanner;
import java.util.function.Predicate;

/** A correct solution in the brief's own language, for timing the marker. */
public class DaysOfTheYear {
  private static final Scanner INPUT = new Scanner(System.in);
  private static int day = 1;
  private static int month = 1;

  public static void main(String[] args) {
    boolean ordinals = args.length == 2;
    if (ordinals) {
      day = Integer.parseInt(args[0]);
      month = Integer.parseInt(args[1]);
    }
    for (int player = 1; ; player = 3 - player) {
      printDate(ordinals);
      System.out.println("It is Player " + player + "'s Turn!");
      move();
      if (day == 31 && month == 12) {
        printDate(ordinals);
        System.out.println("Player " + player + " is the winner of the game!");
        return;
      }
    }
  }

  private static void move() {
    String field = ask(
        "Do you want to increase the day or the month? (day or month): ",
        word -> word.equals("day") ? exists(day + 1, month) : word.equals("month") && month < 12);
    if (field.equals("day")) {
      day = number(ask("Which day do you want to pick: ", to -> number(to) > day && exists(number(to), month)));
    } else {
      month = number(ask("Which month do you want to pick: ", to -> number(to) > month && exists(day, number(to))));
    }
  }

  private static String ask(String prompt, Predicate<String> isGood) {
    System.out.print(prompt);
    while (true) {
      String answer = INPUT.nextLine().trim();
      if (isGood.test(answer)) return answer;
      System.out.println("Input invalid, please try again!");
    }
  }

  private static int number(String text) {
    return text.matches("[+-]?\\d{1,9}") ? Integer.parseInt(text) : 0;
  }

  private static boolean exists(int day, int month) {
    return month <= 12 && day <= Month.of(month).length(false);
  }

  private static void printDate(boolean ordinals) {
    String name = Month.of(month).name();
    String suffix = day / 10 == 1 || day % 10 > 3 ? "th" : new String[] {"th", "st", "nd", "rd"}[day % 10];
    System.out.println("The current date is: " + day + (ordinals ? suffix : "") + " of "
        + name.charAt(0) + name.substring(1).toLowerCase(java.util.Locale.ROOT));
  }
}
