/* Comes before the text of a rewritten copy: one that is instrumented, or one that checks its variables. */
#ifndef KATAREF_REPORTS_H
#define KATAREF_REPORTS_H

#ifdef __cplusplus
extern "C" {
#endif
void kataref_other(int site);
int kataref_truth(int site, int value);
long long kataref_number(int site, long long value);
void *kataref_touch(const void *variable, unsigned long size);
void *kataref_read(const void *variable, unsigned long size, const char *name);
#ifdef __cplusplus
}
#endif

#define KATAREF_TOUCH(x) (*(__typeof__(x) *)kataref_touch((const void *)&(x), sizeof(x)))
#define KATAREF_READ(name, x) \
  (*(__typeof__(x) *)kataref_read((const void *)&(x), sizeof(x), name))

#ifdef __cplusplus

#include <type_traits>

template <class T> using kataref_plain = typename std::decay<T>::type;
template <class T> using kataref_is_whole = std::is_integral<kataref_plain<T>>;

template <class T, typename std::enable_if<kataref_is_whole<T>::value, int>::type = 0>
kataref_plain<T> kataref_report(int site, T &&value) {
  bool is_truth = std::is_same<kataref_plain<T>, bool>::value;
  return (kataref_plain<T>)(is_truth ? kataref_truth(site, value != 0)
                                     : kataref_number(site, (long long)value));
}

template <class T, typename std::enable_if<!kataref_is_whole<T>::value, int>::type = 0>
T kataref_report(int site, T &&value) {
  kataref_other(site);
  return static_cast<T &&>(value);
}

#else

#define KATAREF_IS(type, x) __builtin_types_compatible_p(__typeof__(x), type)
/* Both choices must compile for a value of any type, so each names it only where it fits. */
#define KATAREF_IF(is, x) __builtin_choose_expr(is, x, 0)
#define KATAREF_WHOLE(x) (__builtin_classify_type(x) == 1 && sizeof(x) <= sizeof(long long))

#define kataref_report(site, ...)                                                             \
  __extension__({                                                                             \
    __auto_type kataref_##site = (__VA_ARGS__);                                               \
    __builtin_choose_expr(                                                                    \
        KATAREF_IS(_Bool, kataref_##site),                                                    \
        (_Bool)kataref_truth(site, KATAREF_IF(KATAREF_IS(_Bool, kataref_##site), kataref_##site)), \
        __builtin_choose_expr(                                                                \
            KATAREF_WHOLE(kataref_##site),                                                    \
            (__typeof__(KATAREF_IF(KATAREF_WHOLE(kataref_##site), kataref_##site)))kataref_number( \
                site, KATAREF_IF(KATAREF_WHOLE(kataref_##site), kataref_##site)),             \
            (kataref_other(site), kataref_##site)));                                          \
  })

#endif

#endif
