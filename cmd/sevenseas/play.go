package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/core/game"
	"github.com/sevenseas/sevenseas/internal/core/gen"
	"github.com/sevenseas/sevenseas/internal/host/tui"
)

type play struct {
	board  *int
	seed   gen.Seed
	par    int
	unique bool
	plain  bool
}

func newPlay() *cobra.Command {
	var p play
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play the game in the terminal",
		Long: `Play plays the boards of FILE or, with no file, deals winnable ones. The keys
are on the screen.

With --plain, or away from a terminal, it reads one command a line: a move
(N NE E SE S SW W NW), undo, redo, hint, restart, next, previous, board or quit.`,
		Example: `  sevenseas play --par 3
  sevenseas play --board 2 testdata/sample.in
  echo hint | sevenseas play --seed 7`,
		Args: oneFile,
		RunE: p.run,
	}
	boardFlag(cmd, &p.board, "start at this board of FILE, counting from 1")
	seedFlag(cmd, &p.seed, "deal the same board again (default random)")
	positiveFlag(cmd, &p.par, "par", "deal boards that take this many moves, 1 to 7 (default any)")
	cmd.Flags().BoolVar(&p.unique, "unique", false, "deal boards that have exactly one shortest plan")
	cmd.Flags().BoolVar(&p.plain, "plain", false, "play line by line, for screen readers")
	return cmd
}

func (p *play) run(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0 && p.board != nil:
		return usageError(cmd, errors.New("--board picks from a file, and none is named"))
	case len(args) == 0 && p.unique:
		return p.deal(game.Puzzles(p.seed, p.par))
	case len(args) == 0:
		return p.deal(game.Shuffled(p.seed, p.par))
	case args[0] == "-":
		return errors.New("play cannot read boards from standard input, which carries the moves; name a file")
	case p.par > 0 || cmd.Flags().Changed("seed") || p.unique:
		return usageError(cmd, errors.New("--par, --seed and --unique deal boards, so they take no file"))
	}
	return readInput(args, func(in input) error {
		boards, err := newSpool(in)
		if err != nil {
			return err
		}
		defer boards.Close()
		if err := checkBoard(p.board, in, boards.count); err != nil {
			return err
		}
		return p.deal(game.Stack(boards.boards(), boards.count, *cmp.Or(p.board, new(1))-1))
	})
}

func (p *play) deal(deck game.Deck) error {
	g, err := game.New(deck)
	switch {
	case err != nil:
		return fmt.Errorf("nothing to play: %w", err)
	case p.plain || !isTerminal(os.Stdin) || !isTerminal(os.Stdout) || os.Getenv("TERM") == "dumb":
		return tui.Plain(g, os.Stdin, os.Stdout)
	}
	if err := tui.Screen(g); err != nil {
		return err
	}
	_, err = fmt.Fprintf(os.Stderr, "Last played: %s.\n", g.Name) // the screen that named it is gone
	return err
}
