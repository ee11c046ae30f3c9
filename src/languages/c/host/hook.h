/* Shared by the parts of the hook. They call the system by number, since a student may name a function "read". */
#ifndef KATAREF_HOOK_H
#define KATAREF_HOOK_H

#ifdef __cplusplus
extern "C" {
#endif

/* Tells the runner something. */
void kataref_note(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Notes what has run, in an instrumented copy. */
void kataref_note_counts(void);
/* Ends the program here, with a note of why. */
void kataref_stop(const char *why) __attribute__((noreturn));

#ifdef __cplusplus
}
#endif

#endif
