/* Notes where the program crashes, and what kind of fault has stopped it. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unwind.h>

#include "hook.h"

enum { MOST_FRAMES = 40, HANDLER_STACK_BYTES = 128 * 1024, NEAR_STACK_BYTES = 1024 * 1024 };
enum { SMALLEST_ADDRESS = 4096, MOST_TOUCHED = 256 };

static const int CRASHES[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
static uintptr_t stack_top;

static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *frames_left) {
  int is_exact = 0;
  uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
  /* A return address may already belong to the next line. */
  kataref_note("frame %lx\n", (unsigned long)(address - !is_exact));
  return --*(int *)frames_left > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void on_crash(int number, siginfo_t *cause, void *unused) {
  (void)unused;
  uintptr_t address = (uintptr_t)cause->si_addr, depth = stack_top - address;
  if (number == SIGSEGV && address < SMALLEST_ADDRESS && cause->si_code == SEGV_MAPERR)
    kataref_note("fault null\n");
  if (number == SIGSEGV && depth > NEAR_STACK_BYTES && depth < 1024UL * NEAR_STACK_BYTES)
    kataref_note("fault stack\n");
  fflush_unlocked(stdout);
  kataref_note_counts();
  int frames_left = MOST_FRAMES;
  _Unwind_Backtrace(note_frame, &frames_left);
  raise(number);
}

__attribute__((constructor(102))) static void watch_for_crashes(void) {
  static char handler_stack[HANDLER_STACK_BYTES];
  stack_top = (uintptr_t)__builtin_frame_address(0);
  sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
  struct sigaction action = {.sa_sigaction = on_crash};
  action.sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER);
  for (size_t at = 0; at < sizeof CRASHES / sizeof *CRASHES; at++)
    sigaction(CRASHES[at], &action, NULL);
}

__attribute__((noreturn)) void __assert_fail(void) {
  kataref_note("fault assert\n");
  abort();
}

/* Only a strict build calls the rest. */

const char *__asan_get_report_description(void) __attribute__((weak));

void __asan_on_error(void) {
  kataref_note("fault memory %s\n", __asan_get_report_description());
  abort();
}

const char *__asan_default_options(void) {
  return "detect_leaks=0:symbolize=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:"
         "allocator_may_return_null=1:hard_rss_limit_mb=512:alloc_dealloc_mismatch=0";
}

void __ubsan_handle_out_of_bounds_abort(void *array, uintptr_t index) {
  (void)array;
  kataref_note("fault index %d\n", (int)index);
  abort();
}

static const void *touched[MOST_TOUCHED];

static const void **place_of(const void *variable) {
  const void **place = touched;
  while (*place && *place != variable && place < touched + MOST_TOUCHED - 1) place++;
  return place;
}

/* The variable may be about to get a value. */
void *kataref_touch(const void *variable, unsigned long size) {
  if (size <= 2) *place_of(variable) = variable;
  return (void *)variable;
}

/* The compiler has filled each new variable with a pattern. A small one may hold that by chance. */
void *kataref_read(const void *variable, unsigned long size, const char *name) {
  const unsigned char *bytes = variable;
  int is_unset = (bytes[0] == 0xFE || bytes[0] == 0xAA) && memcmp(bytes, bytes + 1, size - 1) == 0;
  if (!is_unset || (size <= 2 && *place_of(variable))) return (void *)variable;
  kataref_note("fault unset %s\n", name);
  abort();
}
