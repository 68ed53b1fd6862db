/* Included before a person's C or C++, for habits that the judges' compilers allow. */
#include <stdio.h>
#include <string.h>
#ifdef __cplusplus
#include <cstdio>
#endif

/* C11 and C++14 dropped gets. */
static char *judgebot_gets(char *line) {
    if (!fgets(line, 1 << 20, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}

/* freopen("in.txt", "r", stdin) is left over from testing: keep the stream as it is. */
static FILE *judgebot_freopen(const char *name, const char *mode, FILE *stream) {
    return stream;
}

#ifdef __cplusplus
namespace std { using ::judgebot_gets; using ::judgebot_freopen; }
#endif
#define gets judgebot_gets
#define freopen judgebot_freopen
#ifndef _WIN32
#define scanf_s scanf /* Visual Studio's */
#define __int64 long long
#endif
