/* usage: meter TIMES PROGRAM [ARGUMENT]...
 *
 * Runs it so many times. Prints the microseconds of CPU and of the clock that one run took, with
 * its children, and the most KiB that any of them held. Python cannot ask this itself, since a
 * process that it starts is charged with Python's own memory. */
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

static double microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

int main(int count, char **arguments)
{
    long times = count > 2 ? strtol(arguments[1], NULL, 10) : 0;
    double start = microseconds_now();
    for (long i = 0; i < times; i++) {
        pid_t child;
        int status;
        if (posix_spawn(&child, arguments[2], NULL, NULL, arguments + 2, environ) != 0 ||
            waitpid(child, &status, 0) < 0 || status != 0)
            return EXIT_FAILURE;
    }
    double clock = microseconds_now() - start;
    struct rusage used;
    if (times < 1 || getrusage(RUSAGE_CHILDREN, &used) != 0)
        return EXIT_FAILURE;
    double cpu = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e6 +
                 (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
    printf("%f %f %ld\n", cpu / (double)times, clock / (double)times, used.ru_maxrss);
    return EXIT_SUCCESS;
}
