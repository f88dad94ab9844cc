/* Fails a program that ends with memory still allocated, by AddressSanitizer's own count.
   LeakSanitizer would forgive whatever a global still points to, and takes seconds on arm64. */
#include <stdio.h>
#include <unistd.h>

size_t __sanitizer_get_current_allocated_bytes(void);

const char *__asan_default_options(void) {
  return "detect_leaks=0";
}

static size_t allocated_at_start;

__attribute__((constructor)) static void start_counting(void) {
  static char buffer[BUFSIZ];
  setvbuf(stdout, buffer, _IOLBF, sizeof buffer);
  allocated_at_start = __sanitizer_get_current_allocated_bytes();
}

__attribute__((destructor)) static void check_count(void) {
  size_t leaked = __sanitizer_get_current_allocated_bytes() - allocated_at_start;
  if (leaked == 0) return;
  fprintf(stderr, "leaked %zu bytes\n", leaked);
  _exit(1);
}
