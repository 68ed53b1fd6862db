/* Included before a person's C or C++ that opens a file, or that needs a leniency.
   It declares no more than stdio.h does, so that no name of theirs can clash. */
#include <stdio.h>
#ifdef __cplusplus
#include <cstdio>
#endif

/* The file to open in place of this one. Nothing is written outside the folder. */
static const char *judgebot_file(const char *name, const char *mode) {
    int writes = mode[0] != 'r' || __builtin_strchr(mode, '+');
    if (!name || !__builtin_strncmp(name, "/dev/std", 8)) return name;
#ifdef JUDGEBOT_READS
    if (mode[0] == 'r') return "input.txt";
#endif
#ifdef JUDGEBOT_WRITES
    if (mode[0] != 'r') return "output.txt";
#endif
    return writes && __builtin_strpbrk(name, "/\\:") ? "elsewhere.txt" : name;
}
static FILE *judgebot_fopen(const char *name, const char *mode) {
    return fopen(judgebot_file(name, mode), mode);
}
static FILE *judgebot_freopen(const char *name, const char *mode, FILE *stream) {
    return freopen(judgebot_file(name, mode), mode, stream);
}
static char *judgebot_gets(char *line) {
    if (!fgets(line, 1 << 20, stdin)) return NULL;
    line[__builtin_strcspn(line, "\n")] = 0;
    return line;
}

#ifdef __cplusplus
namespace std { using ::judgebot_fopen; using ::judgebot_freopen; using ::judgebot_gets; }
#endif
#define fopen judgebot_fopen
#define freopen judgebot_freopen
#ifdef JUDGEBOT_GETS
#define gets judgebot_gets
#endif
#if defined JUDGEBOT_MSVC && !defined _WIN32
#define scanf_s scanf
#define printf_s printf
#define gets_s(line, ...) judgebot_gets(line)
#define __int64 long long
#endif
