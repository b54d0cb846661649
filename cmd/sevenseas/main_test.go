package main

import (
	"archive/zip"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sevenseas/sevenseas"
	"github.com/sevenseas/sevenseas/internal/core/fault"
	"github.com/sevenseas/sevenseas/internal/core/judge"
	"github.com/sevenseas/sevenseas/internal/host/program"
)

var update = flag.Bool("update", false, "rewrite the scripts' expected files")

func TestMain(m *testing.M) {
	program.RunIfHelper()
	testscript.Main(m, map[string]func(){"sevenseas": main, "misreader": misreader})
}

// misreader is a solution that has the fault named in its argument.
func misreader() {
	model := fault.First(fault.ID(os.Args[1])).Plainest()
	for b, err := range sevenseas.Boards(os.Stdin) {
		if err != nil {
			panic(err)
		}
		fmt.Println(judge.Line(model.Wins(b)))
	}
}

func TestScripts(t *testing.T) {
	docs, err := filepath.Abs("../../docs")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("DOCS", docs)
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or each of check's many runs idles for a second
			return os.CopyFS(filepath.Join(env.WorkDir, "testdata"), os.DirFS("../../testdata"))
		},
		Condition: func(name string) (bool, error) {
			if name != "confines" {
				return false, fmt.Errorf("there is no condition %q", name)
			}
			return canConfine(), nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "unzip": unzip},
	})
}

// canConfine is always true where confinement must work, so that its tests then fail and do not skip.
func canConfine() bool {
	return os.Getenv("SEVENSEAS_MUST_CONFINE") != "" || program.TryConfining() == nil
}

// unzip lists the entries of a zip.
func unzip(ts *testscript.TestScript, _ bool, args []string) {
	archive, err := zip.OpenReader(ts.MkAbs(args[0]))
	ts.Check(err)
	defer archive.Close()
	for _, f := range archive.File {
		fmt.Fprintln(ts.Stdout(), f.Name)
	}
}

// status is exec for a command that must exit with the status given before it.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func TestAClosedPipeIsNoTrouble(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	if _, err := writer.WriteString("unread"); !closedPipe(err) {
		t.Errorf("%#v is not known for a closed pipe", err)
	}
}
