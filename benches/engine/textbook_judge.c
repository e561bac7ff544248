/* The usual accepted solution of S-Nim (HDU 1536). Usage: textbook_judge FILE. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LAST = 10000, MOST = 100 };

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static int next(void) {
    int number;
    return scanf("%d", &number) == 1 ? number : 0;
}

int main(int argc, char **argv) {
    static int amounts[MOST], seen[MOST + 1], grundy[LAST + 1];
    if (argc < 2 || !freopen(argv[1], "r", stdin)) return 1;
    for (int count; (count = next()) > 0; putchar('\n')) {
        for (int i = 0; i < count; i++) amounts[i] = next();
        qsort(amounts, count, sizeof *amounts, ascending);
        memset(seen, 0, sizeof seen);
        for (int n = 1; n <= LAST; n++) {
            for (int i = 0; i < count && amounts[i] <= n; i++) seen[grundy[n - amounts[i]]] = n;
            int value = 0;
            while (seen[value] == n) value++;
            grundy[n] = value;
        }
        for (int positions = next(); positions > 0; positions--) {
            int sum = 0;
            for (int heaps = next(); heaps > 0; heaps--) sum ^= grundy[next()];
            putchar(sum ? 'W' : 'L');
        }
    }
    return 0;
}
