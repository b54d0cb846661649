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

	"github.com/sevenseas/sevenseas"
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

// A parsed is the value of a flag, which a function reads. Help shows its kind, and its default unless that is empty.
type parsed struct {
	kind, usual string
	set         func(string) error
}

func (p parsed) String() string        { return p.usual }
func (p parsed) Type() string          { return p.kind }
func (p parsed) Set(text string) error { return p.set(text) }

// choiceFlag adds a flag that takes one of a few words, and completes them.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, choices ...T) {
	var words []string
	for _, word := range choices {
		words = append(words, string(word))
	}
	cmd.Flags().Var(parsed{strings.Join(words, "|"), string(*value), func(word string) error {
		*value = T(word)
		return wantIf(!slices.Contains(words, word), "one of "+strings.Join(words, ", "))
	}}, name, usage)
	complete := cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, complete))
}

// positiveFlag adds a flag that takes a whole number from 1 up. So a value of 0 means that it was not given.
func positiveFlag(cmd *cobra.Command, value *int, name, usage string) {
	cmd.Flags().Var(parsed{"N", strconv.Itoa(*value), func(text string) (err error) {
		*value, err = strconv.Atoi(text)
		return wantIf(err != nil || *value < 1, "a whole number, 1 or more")
	}}, name, usage)
}

// rangeFlag adds a flag that takes a number, or two with a dash between.
func rangeFlag(cmd *cobra.Command, r *sevenseas.Range, name, usage string) {
	cmd.Flags().Var(parsed{"N[-N]", fmt.Sprint(r.Min, "-", r.Max), func(text string) error {
		from, to, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
		if !isRange {
			to = from
		}
		least, fromErr := strconv.Atoi(from)
		most, toErr := strconv.Atoi(to)
		*r = sevenseas.Range{Min: least, Max: most}
		return wantIf(fromErr != nil || toErr != nil || least > most, "a number, or a range from low to high such as 2-5")
	}}, name, usage)
}

// seedFlag adds --seed. Unless that is given, the seed is a random one that is short enough to retype.
func seedFlag(cmd *cobra.Command, seed *gen.Seed, usage string) {
	*seed = rand.N[gen.Seed](1e9)
	cmd.Flags().Var(parsed{"N", "", func(text string) error {
		n, err := strconv.ParseUint(text, 10, 64)
		*seed = gen.Seed(n)
		return wantIf(err != nil, fmt.Sprint("a whole number from 0 to ", uint64(math.MaxUint64)))
	}}, "seed", usage)
}

func wantIf(isBad bool, what string) error {
	if isBad {
		return errors.New("want " + what)
	}
	return nil
}

// boardFlag adds --board, which leaves the number nil unless it is given. Any number is taken,
// since the message for one that is out of range has to wait until the boards are counted.
func boardFlag(cmd *cobra.Command, number **int, usage string) {
	cmd.Flags().Var(parsed{"N", "", func(text string) error {
		n, err := strconv.Atoi(text)
		*number = &n
		return wantIf(err != nil, "a board's number")
	}}, "board", usage)
}

func checkBoard(number *int, in input, boards int) error {
	if number != nil && (*number < 1 || *number > boards) {
		return fmt.Errorf("there is no board %d: %s has %s, counting from 1", *number, in.name, render.Count(boards, "board"))
	}
	return nil
}
