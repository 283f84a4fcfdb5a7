#include <stdio.h>
#include <stdlib.h>

int close[3], open;
uint area;

int read() {
    int number;
    scanf("%d", &number);
    return number;
}

void write(int number) { printf("%d\n", number); }

int main() {
    int rows = read();
    area = rows * read();
    close[rows] = ++open;
    write(area + close[2]);
}
