/* Gives the program one line at a time, as a keyboard does, and notes when it asks for each. */
#define _GNU_SOURCE
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "hook.h"

enum { NOTES = 3, MOST_READS_AFTER_END = 1000 };

static FILE *keyboard;
static long handed_over;
static int is_inside_line, reads_after_end;

void kataref_note(const char *format, ...) {
  char line[512];
  va_list values;
  va_start(values, format);
  int length = vsnprintf(line, sizeof line, format, values);
  va_end(values);
  if (length >= (int)sizeof line) {
    length = sizeof line - 1;
    line[length - 1] = '\n';
  }
  syscall(SYS_write, NOTES, line, length);
}

static void note_the_end(void) {
  if (syscall(SYS_lseek, 0, 0L, SEEK_CUR) > handed_over) kataref_note("unseen\n");
  kataref_note_counts();
}

void kataref_stop(const char *why) {
  fflush(stdout);
  kataref_note("%s\n", why);
  note_the_end();
  _exit(1);
}

/* The end is given as an error. glibc would never ask again after a plain end, and so hide a loop. */
static ssize_t read_line(void *unused, char *buffer, size_t room) {
  (void)unused;
  if (reads_after_end > MOST_READS_AFTER_END) kataref_stop("more");
  if (!is_inside_line && reads_after_end == 0) {
    fflush(stdout);
    kataref_note("read %ld\n", syscall(SYS_lseek, 1, 0L, SEEK_END));
  }
  long got = syscall(SYS_read, 0, buffer, room);
  if (got <= 0) {
    reads_after_end++;
    return -1;
  }
  const char *line_end = memchr(buffer, '\n', (size_t)got);
  long length = line_end ? line_end - buffer + 1 : got;
  syscall(SYS_lseek, 0, length - got, SEEK_CUR);
  is_inside_line = !line_end;
  handed_over += length;
  return length;
}

__attribute__((weak)) int feof(FILE *file) {
  return file == keyboard ? (ferror_unlocked)(file) : (feof_unlocked)(file);
}

__attribute__((weak)) int ferror(FILE *file) { return file != keyboard && (ferror_unlocked)(file); }

/* glibc cannot reopen a stream of this kind. */
__attribute__((weak)) FILE *freopen(const char *path, const char *mode, FILE *file) {
  if (file != keyboard) return freopen64(path, mode, file);
  FILE *opened = path ? fopen(path, mode) : file;
  return opened ? (stdin = opened) : NULL;
}

__attribute__((constructor(101))) static void plug_in(void) {
  setvbuf(stdout, NULL, _IOLBF, 0);
  atexit(note_the_end);
  if (getenv("KATAREF_NO_KEYBOARD")) return;
  stdin = keyboard = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_line});
  keyboard->_fileno = 0;
}
