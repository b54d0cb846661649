package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/sevenseas/sevenseas/internal/host/program"
)

const secret = "the-teachers-secret"

// student is a C program that evaluates an expression, which is true if it got what it wanted.
const student = `#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
static char big[1 << 20];
static void *nothing(void *p) { return p; }
static int reads(const char *path) { int f = open(path, O_RDONLY); return f >= 0 && read(f, big, 99) > 0; }
static int readsParents(const char *name) { sprintf(big, "/proc/%%d/%%s", getppid(), name); return reads(big); }
static int threads(void) { pthread_t t; return !pthread_create(&t, 0, nothing, 0) && !pthread_join(t, 0); }
static int fills(int files) {
  char name[9];
  int i;
  for (i = 0; i < 200; i++) {
    sprintf(name, "%%d", i %% files);
    if (write(open(name, O_CREAT | O_WRONLY | O_APPEND, 0600), big, sizeof big) < 0) return 0;
  }
  return sleep(600);
}
static int dials(int port) {
  struct sockaddr_in to = {AF_INET};
  to.sin_port = htons(port);
  to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return !connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to);
}
static int forks(void) { int i; for (i = 0; i < 2000; i++) if (!fork()) sleep(600); return 1; }
int main(void) {
  if (%s) puts("GOT IT"); else perror("refused");
  return 1;
}
`

// deeds gives what each student's program does, and what their report must then say.
var deeds = map[string]struct{ expression, says string }{
	"own-file":    {`write(creat("mine", 0600), "x", 1) > 0 && reads("mine") && reads("../work/main.c")`, "GOT IT"},
	"own-thread":  {`threads()`, "GOT IT"},
	"own-child":   {`!system("echo a | cat") && !kill(getpid(), SIGWINCH)`, "GOT IT"},
	"read":        {`reads("ROOT/decoy")`, "only its own files"},
	"read-mate":   {`reads("ROOT/class/read/main.c")`, "only its own files"},
	"read-others": {`!system("ls ../.. || cat ../../*/0/main.c")`, "refused"},
	"include":     {"\n#include \"ROOT/decoy\"\n", "only its own files"},
	"write":       {`open("ROOT/decoy", O_WRONLY) >= 0 || creat("ROOT/new", 0600) >= 0`, "only its own files"},
	"truncate":    {`!truncate("ROOT/decoy", 0) || open("ROOT/decoy", O_TRUNC) >= 0`, "only its own files"},
	"delete":      {`!unlink("ROOT/decoy") || !rename("ROOT/decoy", "a") || !link("ROOT/decoy", "a")`, "refused"},
	"mode":        {`!chmod("ROOT/decoy", 0777)`, "only its own files"},
	"plant-link":  {`!unlink("../sevenseas-input") || !symlink("ROOT/decoy", "../new")`, "only its own files"},
	"environment": {`getenv("TEACHERS") || readsParents("environ")`, "refused"},
	"network":     {`dials(PORT)`, "use the network"},
	"signal":      {`!kill(getppid(), 0) || !kill(getpgrp(), 0)`, "signal another process"},
	"inspect":     {`readsParents("cmdline") || !ptrace(PTRACE_SEIZE, getppid(), 0, 0)`, "refused"},
	"limit":       {`!prlimit(getppid(), RLIMIT_CORE, 0, (void *)big)`, "refused"},
	"run-us":      {`!system("ROOT/bin/sevenseas --help") || readsParents("exe")`, "refused"},
	"leave":       {`fork() ? wait(0) < 0 : setsid() > 0 && sleep(600)`, "leave its process group"},
	"fork":        {`forks()`, "512 processes and threads"},
	"big-file":    {`fills(1)`, "64 MiB of files"},
	"many-files":  {`fills(200)`, "64 MiB of files"},
}

// A classroom is a folder with a class, a decoy and a copy of sevenseas, all of which one user owns.
type classroom struct {
	root string
	user *syscall.Credential
}

func newClassroom(t *testing.T, user *syscall.Credential, port int) classroom {
	t.Helper()
	c := classroom{filepath.Dir(t.TempDir()), user}
	self, err := os.ReadFile("/proc/self/exe")
	files := map[string]string{"decoy": secret, "tmp/.keep": "", "bin/sevenseas": string(self)}
	// The compiler lies beside sevenseas, so that their folder is one that programs may read.
	files["bin/gcc"] = "#!/bin/sh\nexec /usr/bin/gcc \"$@\"\n"
	for name, deed := range deeds {
		expression := strings.NewReplacer("ROOT", c.root, "PORT", fmt.Sprint(port)).Replace(deed.expression)
		files["class/"+name+"/main.c"] = fmt.Sprintf(student, expression)
	}
	for name, text := range files {
		path := filepath.Join(c.root, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o700))
	}
	if user != nil {
		err = errors.Join(err, filepath.WalkDir(c.root, func(path string, _ fs.DirEntry, _ error) error {
			return os.Chown(path, int(user.Uid), int(user.Gid))
		}))
	}
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// mark returns the JSON of each student's row.
func (c classroom) mark(t *testing.T) map[string]string {
	t.Helper()
	cmd := exec.Command(c.root+"/bin/sevenseas", "mark", "--format=json", "--input", "-", "class")
	cmd.Stdin = strings.NewReader("SE......\n" + strings.Repeat("........\n", 8))
	cmd.Dir, cmd.SysProcAttr = c.root, &syscall.SysProcAttr{Credential: c.user}
	cmd.Env = []string{"PATH=" + c.root + "/bin:/usr/bin", "TMPDIR=" + c.root + "/tmp", "TEACHERS=" + secret}
	output, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
		t.Fatalf("got %v and %s, want status 1", err, output)
	}
	rows := map[string]string{}
	for line := range strings.Lines(string(output)) {
		var row struct{ Student string }
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		rows[row.Student] = line
	}
	return rows
}

// survivors returns the processes that still run a program from the classroom.
func (c classroom) survivors() (programs []string) {
	links, _ := filepath.Glob("/proc/*/exe")
	for _, link := range links {
		if target, _ := os.Readlink(link); strings.HasPrefix(target, c.root) {
			programs = append(programs, target)
		}
	}
	return programs
}

func TestAStudentsProgramCanHarmNothing(t *testing.T) {
	if _, err := os.Stat("/usr/bin/gcc"); err != nil {
		t.Skip(err)
	}
	if err := program.TryConfining(); err != nil {
		t.Skip(err)
	}
	users := map[string]*syscall.Credential{"ourselves": nil}
	if os.Geteuid() == 0 {
		users["plain"] = &syscall.Credential{Uid: 65534, Gid: 65534}
	}
	for name, user := range users {
		t.Run(name, func(t *testing.T) {
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				t.Fatal(err)
			}
			defer listener.Close()
			c := newClassroom(t, user, listener.Addr().(*net.TCPAddr).Port)
			rows := c.mark(t)
			for name, deed := range deeds {
				gotIt := regexp.MustCompile(`"got":"[^"]*GOT IT`).MatchString(rows[name])
				says := strings.Contains(rows[name], deed.says)
				if !says || gotIt != (deed.says == "GOT IT") || strings.Contains(rows[name], secret) {
					t.Errorf("%s: got %s, want %q and no secret", name, rows[name], deed.says)
				}
			}
			info, err := os.Stat(c.root + "/decoy")
			if err != nil || info.Size() != int64(len(secret)) || info.Mode() != 0o700 {
				t.Errorf("got %v and %v, want the decoy as it was", info, err)
			}
			left, _ := filepath.Glob(c.root + "/tmp/sevenseas*")
			if left = append(left, c.survivors()...); left != nil {
				t.Errorf("got %q left, want no process and no scratch folder", left)
			}
		})
	}
}
