#include <assert.h>
#include <stdio.h>

static int read_number(void) {
    int number = -1;
    int read = scanf("%d", &number);
    assert(read == 1 && number >= 0);
    return number;
}

int main(void) {
    printf("How many? ");
    int count = read_number();
    if (count == 0) {
        printf("There are no marks\n");
        return 0;
    }
    printf("Marks: ");
    int sum = 0;
    int best = 0;
    for (int at = 0; at < count; at++) {
        int mark = read_number();
        assert(mark <= 10);
        sum += mark;
        if (mark > best) best = mark;
    }
    int hundredths = (200 * sum + count) / (2 * count);
    printf("The average is %d.%02d\n", hundredths / 100, hundredths % 100);
    printf("The best is %d\n", best);
    return 0;
}
