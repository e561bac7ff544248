/* The textbook mex loop. Usage: textbook HEAP AMOUNT... | textbook HEAP squares. Prints the heap's Grundy value. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(int argc, char **argv) {
    static int amounts[1 << 16], seen[1 << 16];
    int last = atoi(argv[1]), count = 0;
    if (strcmp(argv[2], "squares") == 0)
        for (int root = 1; root * root <= last; root++) amounts[count++] = root * root;
    else
        for (int i = 2; i < argc; i++) amounts[count++] = atoi(argv[i]);
    qsort(amounts, count, sizeof *amounts, ascending);

    int *grundy = calloc(last + 1, sizeof *grundy);
    for (int n = 1; n <= last; n++) {
        for (int i = 0; i < count && amounts[i] <= n; i++) seen[grundy[n - amounts[i]]] = n;
        while (seen[grundy[n]] == n) grundy[n]++;
    }
    printf("%d\n", grundy[last]);
    return 0;
}
