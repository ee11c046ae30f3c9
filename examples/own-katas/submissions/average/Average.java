import java.util.IntSummaryStatistics;
import java.util.Scanner;

/** Right, though it asks in other words than the model solution does. */
public class Average {

  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.println("Number of marks:");
    IntSummaryStatistics marks = new IntSummaryStatistics();
    for (int left = keyboard.nextInt(); left > 0; left--) {
      if (marks.getCount() == 0) System.out.print("All of them, on one line > ");
      marks.accept(keyboard.nextInt());
    }
    if (marks.getCount() == 0) {
      System.out.println("There are no marks");
    } else {
      System.out.printf("The average is %.2f%nThe best is %d%n", marks.getAverage(), marks.getMax());
    }
  }
}
