// Puts C++'s cin on the keyboard of keyboard.c, and notes an exception that nothing catches.
#include <cxxabi.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>

#include "hook.h"

// Without the link to C's streams, cin would read all the input at once.
bool std::ios_base::sync_with_stdio(bool) { return true; }

namespace {

class Keyboard : public std::streambuf {
  char latest = 0;

  int_type underflow() override { return std::ungetc(std::getc(stdin), stdin); }

  int_type uflow() override {
    int_type character = std::getc(stdin);
    latest = traits_type::to_char_type(character);
    return character;
  }

  int_type pbackfail(int_type character) override {
    return std::ungetc(character == EOF ? traits_type::to_int_type(latest) : character, stdin);
  }
};

[[noreturn]] void noteException() {
  const std::type_info *type = abi::__cxa_current_exception_type();
  if (!type) std::abort();
  const char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
  try {
    std::rethrow_exception(std::current_exception());
  } catch (const std::exception &error) {
    kataref_note("message %s\n", error.what());
  } catch (...) {
    // It has no message.
  }
  kataref_note("exception %s\n", name ? name : type->name());
  std::abort();
}

__attribute__((constructor(103))) void plugIn() {
  static std::ios_base::Init streams;
  std::cin.rdbuf(new Keyboard);
  std::set_terminate(noteException);
}

}  // namespace
