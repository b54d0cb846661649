#include <conio.h>
int main(void) { return getch(); }
