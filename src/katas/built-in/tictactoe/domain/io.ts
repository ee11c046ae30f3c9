/** The console, behind an interface so that a test can stand in for it. */
export interface IO {
  getUserInput(prompt: string): string;
  display(text: string): void;
}
