#include "solver.h"
int main(void) {
  freopen("input.txt", "r", stdin);
  answer_all();
  return 0;
}
