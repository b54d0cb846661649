package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

const secret = "the-teachers-secret"

// student is a C program that evaluates an expression, which is true if it got what it wanted.
const student = `#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static char text[99];
static int reads(const char *path) { return read(open(path, O_RDONLY), text, 99) > 0; }
int main(void) {
  if (%s) puts("GOT IT"); else perror("refused");
  return 1;
}
`

// deeds gives what each student's program does, and what their report must then say.
// Package program tries every guard. These are the ones that the command must set up.
var deeds = map[string]struct{ expression, says string }{
	"own-file": {`reads("../work/main.c")`, "GOT IT"},
	"include":  {"\n#include \"ROOT/decoy\"\n", "only its own files"},
	"read": {
		`reads("ROOT/decoy") || reads("ROOT/class/read_4_assignsubmission_file/main.c") || reads("ROOT/bin/sheet.csv") || read(3, text, 9) > 0` +
			` || getenv("TEACHERS") || !system("ROOT/bin/sevenseas --help")`,
		"refused",
	},
}

// A classroom is a folder with a class, a decoy and a copy of sevenseas, all of which one user owns.
type classroom struct {
	root string
	user *syscall.Credential
}

func newClassroom(t *testing.T, user *syscall.Credential) classroom {
	t.Helper()
	c := classroom{filepath.Dir(t.TempDir()), user}
	self, err := os.ReadFile("/proc/self/exe")
	files := map[string]string{"decoy": secret, "tmp/.keep": "", "bin/sevenseas": string(self)}
	// The compiler lies beside sevenseas, so that their folder is one that programs may read.
	files["bin/gcc"] = "#!/bin/sh\nexec /usr/bin/gcc \"$@\"\n"
	files["bin/sheet.csv"] = "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\nParticipant 4,read,,1,-\n"
	for name, deed := range deeds {
		expression := strings.ReplaceAll(deed.expression, "ROOT", c.root)
		files[fmt.Sprintf("class/%s_%d_assignsubmission_file/main.c", name, len(name))] = fmt.Sprintf(student, expression)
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
	cmd := exec.Command(c.root+"/bin/sevenseas", "mark", "--format=json", "--input", "-", "--timeout=1m",
		"--save", "marks", "--gradebook", "bin/sheet.csv", "class")
	decoy, err := os.Open(c.root + "/decoy")
	if err != nil {
		t.Fatal(err)
	}
	defer decoy.Close()
	cmd.ExtraFiles = []*os.File{decoy}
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

func TestAStudentsProgramCanHarmNothing(t *testing.T) {
	if _, err := os.Stat("/usr/bin/gcc"); err != nil || !canConfine() {
		t.Skip("this needs gcc and confinement")
	}
	users := map[string]*syscall.Credential{"ourselves": nil}
	if os.Geteuid() == 0 {
		users["plain"] = &syscall.Credential{Uid: 65534, Gid: 65534}
	}
	for name, user := range users {
		t.Run(name, func(t *testing.T) {
			c := newClassroom(t, user)
			rows := c.mark(t)
			for name, deed := range deeds {
				gotIt := regexp.MustCompile(`"got":"[^"]*GOT IT`).MatchString(rows[name])
				says := strings.Contains(rows[name], deed.says)
				if !says || gotIt != (deed.says == "GOT IT") || strings.Contains(rows[name], secret) {
					t.Errorf("%s: got %s, want %q and no secret", name, rows[name], deed.says)
				}
			}
			if left, _ := filepath.Glob(c.root + "/tmp/sevenseas*"); left != nil {
				t.Errorf("got %q left, want no scratch folder", left)
			}
		})
	}
}
