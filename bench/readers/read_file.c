/* Reads one file with Lamina or assimp, and prints the seconds of wall and CPU time that it took.
 * Lamina makes its objects, ready to display. assimp does the least that it can: no processing. */
#include <assimp/cimport.h>
#include <lamina/exchange.h>
#include <lamina/runtime.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

/* With that of the helper program, once it has ended. */
static double cpu_seconds(void) {
    struct rusage children;
    getrusage(RUSAGE_CHILDREN, &children);
    return (double)clock() / CLOCKS_PER_SEC +
           (double)(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           1e-6 * (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec);
}

int main(int count, char **arguments) {
    if (count != 3) {
        fputs("usage: read-file lamina|assimp FILE\n", stderr);
        return 2;
    }
    const bool is_lamina = strcmp(arguments[1], "lamina") == 0;
    lam_model *model = NULL;
    const struct aiScene *scene = NULL;
    const double start = lam_clock();
    const double cpu_start = cpu_seconds();
    if (!is_lamina)
        scene = aiImportFile(arguments[2], 0);
    if (is_lamina ? lam_model_read(arguments[2], NULL, &model) != LAM_OK : !scene) {
        fprintf(stderr, "%s\n", is_lamina ? lam_error_message() : aiGetErrorString());
        return 1;
    }
    printf("%f %f\n", lam_clock() - start, cpu_seconds() - cpu_start);
    lam_model_destroy(model);
    aiReleaseImport(scene);
    return 0;
}
