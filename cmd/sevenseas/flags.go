package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/core/render"
)

// A format is a way to write a story or a report.
type format string

const (
	asText format = "text"
	asSVG  format = "svg"
	asJSON format = "json"
	asCSV  format = "csv"

	asGradescope format = "gradescope"
	asJUnit      format = "junit"
)

// choiceFlag adds a flag that takes one of a few words, and completes them.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, choices ...T) {
	c := choice[T]{value: value}
	for _, word := range choices {
		c.words = append(c.words, string(word))
	}
	cmd.Flags().Var(c, name, usage)
	complete := cobra.FixedCompletions(c.words, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, complete))
}

type choice[T ~string] struct {
	value *T
	words []string
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return strings.Join(c.words, "|") }

func (c choice[T]) Set(word string) error {
	if !slices.Contains(c.words, word) {
		return fmt.Errorf("want one of %s", strings.Join(c.words, ", "))
	}
	*c.value = T(word)
	return nil
}

// positiveFlag adds a flag that takes a whole number from 1 up. So a value of 0
// means that it was not given.
func positiveFlag(cmd *cobra.Command, value *int, name, usage string) {
	cmd.Flags().Var((*positive)(value), name, usage)
}

type positive int

func (p *positive) String() string { return strconv.Itoa(int(*p)) }
func (p *positive) Type() string   { return "N" }

func (p *positive) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return errors.New("want a whole number, 1 or more")
	}
	*p = positive(n)
	return nil
}

// A boardFlag picks a board. Any number is taken, since the message for one out
// of range has to wait until the boards are counted.
type boardFlag struct {
	number int
	given  bool
}

func (b *boardFlag) String() string { return "" }
func (b *boardFlag) Type() string   { return "N" }

func (b *boardFlag) Set(text string) (err error) {
	if b.number, err = strconv.Atoi(text); err != nil {
		return errors.New("want a board's number")
	}
	b.given = true
	return nil
}

func (b *boardFlag) check(in input, boards int) error {
	if b.given && (b.number < 1 || b.number > boards) {
		has := render.Count(boards, "board")
		return fmt.Errorf("there is no board %d: %s has %s, counting from 1", b.number, in.name, has)
	}
	return nil
}

type seedFlag struct {
	seed  gen.Seed
	given bool
}

func (s *seedFlag) String() string { return "" }
func (s *seedFlag) Type() string   { return "N" }

func (s *seedFlag) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return fmt.Errorf("want a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	s.seed, s.given = gen.Seed(n), true
	return nil
}

// value returns the seed given, or else a random one that is short enough to retype.
func (s *seedFlag) value() gen.Seed {
	if s.given {
		return s.seed
	}
	return rand.N[gen.Seed](1e9)
}
