#include <bits/stdc++.h>
using namespace std;

/* What the solution prints is no part of its answer. */
#define printf(...) fprintf(stderr, __VA_ARGS__)
#define puts(text) fprintf(stderr, "%s\n", text)
