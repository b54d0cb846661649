package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"unicode"

	"github.com/sevenseas/sevenseas/internal/check"
	"github.com/sevenseas/sevenseas/internal/judge"
	"github.com/sevenseas/sevenseas/internal/save"
)

// saveFailure saves it under the first number that is free or holds it already,
// and notes how to repeat it.
func (c *checkCommand) saveFailure(f *check.Failure) error {
	for n := 1; f.InputFile == ""; n++ {
		in := save.File{Path: fmt.Sprintf("failure-%d.in", n), Text: judge.Input(f.Boards)}
		out := save.File{Path: fmt.Sprintf("failure-%d.out", n), Text: f.Expected}
		switch err := save.All(in, out); {
		case err == nil, in.Saved() && out.Saved():
			f.InputFile, f.OutputFile, f.Repeat = in.Path, out.Path, c.repeat(in.Path)
		case !errors.Is(err, fs.ErrExist):
			return err
		}
	}
	return nil
}

func (c *checkCommand) repeat(input string) string {
	if c.output != "" {
		return "" // there is no program to run
	}
	words := []string{os.Args[0], "check", "--input", input}
	if c.Timeout != defaultTimeout {
		words = append(words, "--timeout", c.Timeout.String())
	}
	if c.command == nil {
		words = append(words, c.source)
	} else {
		words = append(append(words, "--"), c.command...)
	}
	for i, word := range words {
		words[i] = shellWord(word)
	}
	return strings.Join(words, " ")
}

// shellWord quotes a word if the system's usual shell would not take it as it is.
func shellWord(word string) string {
	plain, quoted := "-_./+=:,@", "'"+strings.ReplaceAll(word, "'", `'\''`)+"'"
	if runtime.GOOS == "windows" {
		plain, quoted = `-_./+:\`, `"`+strings.ReplaceAll(word, `"`, `""`)+`"`
	}
	if word == "" || strings.ContainsFunc(word, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(plain, r)
	}) {
		return quoted
	}
	return word
}
