/* Starts a compiled program again and again. docs/adding-a-language.md has the protocol. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { INPUT, OUTPUT, ERRORS, NOTES, STREAMS };
enum { MOST_BYTES = 1024 * 1024, TICK_MILLISECONDS = 20, OPEN_FOLDERS = 16 };

static const char *folder;
static int is_sandbox;
static unsigned long stamp;

typedef struct {
  char *bytes;
  size_t length;
} Text;

/* Every text in a request is in hex, so nothing in one can pass for a field's name. */
static const char *field(const char *request, const char *name) {
  char key[32];
  snprintf(key, sizeof key, "\"%s\":", name);
  const char *found = strstr(request, key);
  return found ? found + strlen(key) : NULL;
}

static int digit(char hex) { return hex <= '9' ? hex - '0' : hex - 'a' + 10; }

static Text text_field(const char *request, const char *name) {
  const char *hex = field(request, name) + 1;
  Text text = {NULL, strcspn(hex, "\"") / 2};
  text.bytes = calloc(text.length + 1, 1);
  for (size_t at = 0; at < text.length; at++)
    text.bytes[at] = (char)(16 * digit(hex[2 * at]) + digit(hex[2 * at + 1]));
  return text;
}

/* One byte past the limit shows that the file is over it. */
static void say_file(const char *name, int descriptor) {
  static unsigned char bytes[MOST_BYTES + 1];
  ssize_t length = pread(descriptor, bytes, sizeof bytes, 0);
  if (length < 0) return;
  printf(",\"%s\":\"", name);
  for (ssize_t at = 0; at < length; at++) {
    putchar_unlocked("0123456789abcdef"[bytes[at] / 16]);
    putchar_unlocked("0123456789abcdef"[bytes[at] % 16]);
  }
  putchar('"');
}

static int add_to_stamp(const char *path, const struct stat *stats, int kind, struct FTW *walk) {
  (void)path, (void)kind, (void)walk;
  stamp = 31 * stamp + (unsigned long)(stats->st_mtim.tv_sec + stats->st_mtim.tv_nsec) +
          (unsigned long)stats->st_size + stats->st_mode;
  return 0;
}

/* The files were copied so lately that a change might keep their time. */
static int make_old(const char *path, const struct stat *stats, int kind, struct FTW *walk) {
  (void)stats, (void)kind, (void)walk;
  const struct timespec long_ago[2] = {{946684800, 0}, {946684800, 0}};
  utimensat(AT_FDCWD, path, long_ago, AT_SYMLINK_NOFOLLOW);
  return 0;
}

static void say_stamp(void) {
  struct stat stats;
  stamp = 0;
  nftw(folder, add_to_stamp, OPEN_FOLDERS, FTW_PHYS);
  if (is_sandbox && stat("/tmp", &stats) == 0) add_to_stamp(NULL, &stats, 0, NULL);
  printf(",\"stamp\":\"%lx\"", stamp);
}

static void become_program(const char *request, const int streams[STREAMS]) {
  Text args = text_field(request, "args");
  char **argv = calloc(args.length + 2, sizeof *argv), **next = argv;
  *next++ = text_field(request, "name").bytes;
  for (size_t at = 0; at < args.length; at += strlen(args.bytes + at) + 1)
    *next++ = args.bytes + at;
  setenv("KATAREF_COVER", text_field(request, "cover").bytes, 1);
  for (int at = 0; at < STREAMS; at++) dup2(streams[at], at);
  fcntl(NOTES, F_SETFD, 0);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){MOST_BYTES + 1, MOST_BYTES + 1});
  execvp(text_field(request, "path").bytes, argv);
  _exit(127);
}

/* Time that it spends running or asleep counts, and time that it waits for a core does not. */
static int is_late(pid_t program, double seconds, double *asleep) {
  char path[32], line[512] = "", state = 'R';
  unsigned long user = 0, kernel = 0;
  snprintf(path, sizeof path, "/proc/%d/stat", program);
  FILE *file = fopen(path, "r");
  if (file && fgets(line, sizeof line, file) && strrchr(line, ')'))
    sscanf(strrchr(line, ')'), ") %c %*d %*d %*d %*d %*d %*u %*u %*u %*u %*u %lu %lu", &state,
           &user, &kernel);
  if (file) fclose(file);
  if (state != 'R' && state != 'D') *asleep += TICK_MILLISECONDS / 1000.0;
  return *asleep + (double)(user + kernel) / (double)sysconf(_SC_CLK_TCK) >= seconds;
}

static int await_end(pid_t program, double seconds, const sigset_t *ended) {
  const struct timespec tick = {0, TICK_MILLISECONDS * 1000000L};
  int status = 0;
  double asleep = 0;
  while (waitpid(program, &status, WNOHANG) == 0) {
    if (sigtimedwait(ended, NULL, &tick) > 0 || !is_late(program, seconds, &asleep)) continue;
    kill(program, SIGKILL);
    waitpid(program, &status, 0);
    printf(",\"isLate\":true");
    break;
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static void run(const char *request) {
  int streams[STREAMS];
  for (int at = 0; at < STREAMS; at++) {
    streams[at] = memfd_create("stream", MFD_CLOEXEC);
    if (at != INPUT) fcntl(streams[at], F_SETFL, O_APPEND);
  }
  Text input = text_field(request, "input");
  if (pwrite(streams[INPUT], input.bytes, input.length, 0) < 0) exit(1);
  free(input.bytes);
  sigset_t ended, usual;
  sigemptyset(&ended);
  sigaddset(&ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &ended, &usual);
  pid_t program = fork();
  if (program < 0) exit(1);
  if (program == 0) {
    sigprocmask(SIG_SETMASK, &usual, NULL);
    become_program(request, streams);
  }
  printf(",\"status\":%d", await_end(program, atof(field(request, "seconds")), &ended));
  sigprocmask(SIG_SETMASK, &usual, NULL);
  /* In the sandbox, every other process is one that the program has left behind. */
  if (is_sandbox && getppid() == 1) kill(-1, SIGKILL);
  say_file("output", streams[OUTPUT]);
  say_file("errors", streams[ERRORS]);
  say_file("notes", streams[NOTES]);
  for (int at = 0; at < STREAMS; at++) close(streams[at]);
  say_stamp();
}

static void write_file(const char *request) {
  Text name = text_field(request, "write"), text = text_field(request, "text");
  for (char *slash = strchr(name.bytes, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    mkdir(name.bytes, 0777);
    *slash = '/';
  }
  FILE *file = fopen(name.bytes, "w");
  if (file) {
    fwrite(text.bytes, 1, text.length, file);
    fclose(file);
  }
  free(name.bytes);
  free(text.bytes);
}

static void read_file(const char *request) {
  Text name = text_field(request, "read");
  int descriptor = open(name.bytes, O_RDONLY | O_NONBLOCK);
  say_file("text", descriptor);
  close(descriptor);
  free(name.bytes);
}

int main(int argc, char **argv) {
  folder = argv[1];
  is_sandbox = argc > 2;
  nftw(folder, make_old, OPEN_FOLDERS, FTW_PHYS);
  char *request = NULL;
  size_t room = 0;
  while (getline(&request, &room, stdin) > 0) {
    printf("{\"id\":%ld", atol(field(request, "id")));
    if (field(request, "input")) run(request);
    else if (field(request, "write")) write_file(request);
    else if (field(request, "read")) read_file(request);
    else say_stamp();
    puts("}");
    fflush(stdout);
  }
  free(request);
  return 0;
}
