/* Reads one file with Lamina or assimp, and prints the seconds of wall and CPU time that it took.
 * Lamina makes its objects, ready to display. assimp does the least that it can: no processing. */
#include <assimp/cimport.h>
#include <lamina/exchange.h>
#include <lamina/runtime.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

int main(int count, char **arguments) {
    if (count != 3) {
        fputs("usage: read-file lamina|assimp FILE\n", stderr);
        return 2;
    }
    const bool is_lamina = strcmp(arguments[1], "lamina") == 0;
    lam_model *model = NULL;
    const struct aiScene *scene = NULL;
    const double start = lam_clock();
    const clock_t cpu_start = clock();
    if (!is_lamina)
        scene = aiImportFile(arguments[2], 0);
    if (is_lamina ? lam_model_read(arguments[2], NULL, &model) != LAM_OK : !scene) {
        fprintf(stderr, "%s\n", is_lamina ? lam_error_message() : aiGetErrorString());
        return 1;
    }
    printf("%f %f\n", lam_clock() - start, (double)(clock() - cpu_start) / CLOCKS_PER_SEC);
    lam_model_destroy(model);
    aiReleaseImport(scene);
    return 0;
}
