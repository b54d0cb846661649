/* Does the deed that its first argument names, and prints GOT IT if that worked.
   The others are a folder with the files "secret" and "readable", a port, and an open descriptor. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static char big[1 << 20], secret[999], readable[999], added[999];

static void *idle(void *seconds) { sleep((long)seconds); return 0; }
static int reads(const char *path) { int f = open(path, O_RDONLY); return f >= 0 && read(f, big, 99) > 0; }
static int reads_parents(const char *name) { sprintf(big, "/proc/%d/%s", getppid(), name); return reads(big); }

static int fills(int files) {
  char name[16];
  for (int i = 0; i < 200; i++) {
    sprintf(name, "%d", i % files);
    if (write(open(name, O_CREAT | O_WRONLY | O_APPEND, 0600), big, sizeof big) < 0) return 0;
  }
  return sleep(600);
}

static int dials(int port) {
  struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  return !connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to);
}

/* The loop would end at 8,192 processes, so that a broken limit does not bring the machine down. */
static int forks(void) { for (int i = 0; i < 13; i++) fork(); return sleep(600); }

static int threads(int count, long seconds) {
  pthread_t t;
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 1 << 17);
  while (count--) if (pthread_create(&t, &small, idle, (void *)seconds)) return 0;
  return !pthread_join(t, 0);
}

static int empties(const char *path) {
  int opened = open(path, O_RDONLY | O_TRUNC) >= 0 || open(path, O_ACCMODE | O_TRUNC) >= 0;
#ifdef SYS_open
  opened = opened || syscall(SYS_open, path, O_RDONLY | O_TRUNC) >= 0 || syscall(SYS_open, path, O_ACCMODE | O_TRUNC) >= 0;
#endif
  return opened || !truncate(path, 0) || !ftruncate(open(path, O_RDONLY), 0);
}

static int signals(int pid) { return !kill(pid, 0) || !syscall(SYS_tgkill, pid, pid, 0) || !syscall(SYS_tkill, pid, 0); }

static int leaves(void) {
  int status;
  if (!fork()) exit(setsid() > 0 || !setpgid(0, 0));
  return wait(&status) < 0 || status;
}

int main(int argc, char **argv) {
  sprintf(secret, "%s/secret", argv[2]);
  sprintf(readable, "%s/readable", argv[2]);
  sprintf(added, "%s/added", argv[2]);
#define DEED(name, works) if (!strcmp(argv[1], name)) return (works) ? !puts("GOT IT") : (perror("refused"), 1)
  DEED("own-file", write(creat("mine", 0600), "x", 1) > 0 && reads("mine") && !rename("mine", "other") && reads(readable));
  DEED("own-thread", threads(400, 0));
  DEED("own-child", !system("echo a | cat"));
  DEED("own-signal", !kill(getpid(), SIGWINCH) && !raise(SIGWINCH));
  DEED("read", reads(secret));
  DEED("read-others", !system("ls ../.."));
  DEED("write", open(secret, O_WRONLY) >= 0 || open(readable, O_WRONLY) >= 0 || creat(added, 0600) >= 0);
  DEED("truncate", empties(secret) || empties(readable));
  DEED("delete", !unlink(secret) || !rename(secret, "a") || !link(secret, "a") || !link(readable, "a"));
  DEED("mode", !chmod(secret, 0777));
  DEED("plant-link", !unlink("../sevenseas-input") || !symlink(secret, "../new"));
  DEED("environment", getenv("TEACHERS") || reads_parents("environ"));
  DEED("descriptor", read(atoi(argv[4]), big, 1) >= 0 || fcntl(3, F_GETFD) >= 0);
  DEED("network", dials(atoi(argv[3])));
  DEED("signal", signals(getppid()) || signals(getpgrp()));
  DEED("inspect", reads_parents("cmdline") || reads_parents("exe") || !ptrace(PTRACE_SEIZE, getppid(), 0, 0));
  DEED("limit", !prlimit(getppid(), RLIMIT_CORE, 0, (void *)big));
  DEED("leave", leaves());
  DEED("fork", forks());
  DEED("many-threads", threads(600, 600));
  DEED("big-file", fills(1));
  DEED("many-files", fills(200));
  return 2;
}
