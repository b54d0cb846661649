package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sevenseas/sevenseas/internal/core/gradebook"
	"github.com/sevenseas/sevenseas/internal/core/report"
	"github.com/sevenseas/sevenseas/internal/core/result"
	"github.com/sevenseas/sevenseas/internal/host/ledger"
	"github.com/sevenseas/sevenseas/internal/host/mark"
	"github.com/sevenseas/sevenseas/internal/host/roster"
	"github.com/sevenseas/sevenseas/internal/host/save"
)

// openLedger reads the folder of --save and the sheet of --gradebook, and refuses now what would
// otherwise fail after minutes of marking. A flag that is not given takes the value that was saved.
func (m *markCommand) openLedger(cmd *cobra.Command) (err error) {
	given := cmd.Flags().Changed
	if m.saveDir == "" {
		if given("save") || given("gradebook") || given("column") {
			return usageError(cmd, errors.New("--save needs a folder's name, and --gradebook needs --save"))
		}
		return nil
	}
	m.ledger, err = ledger.Open(m.saveDir)
	if err != nil {
		return err
	}
	if saved := m.ledger.Settings; saved != nil {
		for name, restore := range map[string]func(){
			"seed":     func() { m.seed = seedFlag{saved.Seed, true} },
			"boards":   func() { m.Boards = saved.Boards },
			"duration": func() { m.Duration = saved.Duration },
			"timeout":  func() { m.Timeout = saved.Timeout },
			"memory":   func() { m.memory = saved.Memory },
			"column":   func() { m.column = m.ledger.Column },
		} {
			if !given(name) {
				restore()
			}
		}
	}
	if given("gradebook") {
		m.ledger.Sheet, err = os.ReadFile(m.gradebook)
		if err != nil {
			return err
		}
	} else if m.ledger.Sheet == nil && given("column") {
		return usageError(cmd, errors.New("--column needs --gradebook"))
	}
	if m.ledger.Sheet == nil {
		return nil
	}
	m.ledger.Column = m.column
	if _, err := gradebook.Read(m.ledger.Sheet, m.column); err != nil {
		return fmt.Errorf("cannot use the gradebook %s: %w", printable(m.gradebook), err)
	}
	return nil
}

// beginLedger saves the settings, unless they differ from those of the marks that are there.
func (m *markCommand) beginLedger(starter *roster.Student) error {
	now := ledger.Settings{Seed: m.Seed, Boards: m.Boards, Duration: m.Duration, Timeout: m.Timeout, Memory: m.memory}
	if starter != nil {
		now.Starter = starter.Fingerprint()
	}
	if m.Input != nil {
		for b, err := range m.Input {
			if err != nil {
				return err
			}
			now.Input = ledger.Fingerprint([]byte(now.Input + b.String()))
		}
	}
	saved := m.ledger.Settings
	switch {
	case saved == nil, m.ledger.Records == nil, *saved == now:
		return m.ledger.Begin(now)
	case saved.Input != now.Input, saved.Starter != now.Starter:
		return fmt.Errorf("the marks in %q were made with another --input or --starter, or with none; "+
			"give the same, or name another folder", m.saveDir)
	}
	return fmt.Errorf("the marks in %q were made with seed %d, %d boards, a duration of %v, "+
		"a timeout of %v and %d MiB; leave those flags out, or name another folder",
		m.saveDir, saved.Seed, saved.Boards, saved.Duration, saved.Timeout, saved.Memory)
}

func workOf(s *roster.Student) ledger.Work {
	path, _ := filepath.Abs(s.Entries[0].Path) // It has been read, so there is a current folder.
	who := ledger.Identity{Platform: s.Platform, ID: s.ID, Name: s.Listed, Path: path, Reply: s.Reply}
	return ledger.Work{Identity: who, Fingerprint: s.Fingerprint(), Folder: roster.SafeName(s.Name)}
}

// handBack saves a student's results, with a report that names its files as the student will see them.
// It changes the row that counts to name them as the teacher does.
func (m *markCommand) handBack(
	record *ledger.Record, programs []*mark.Submission, facts []result.Facts, rows []report.Row,
) error {
	var theirs []report.Row
	fingerprint := programs[0].Fingerprint()
	for i, s := range programs {
		told := facts[i]
		if told.Trouble != nil {
			// Its words may have the teacher's paths, and next time it may be gone.
			told.Trouble, fingerprint = errors.New("the trouble is not in your work"), ""
		}
		var shell report.Shell
		if told.Failure != nil {
			shell.Files = m.filesAt(ledger.FailureStem, "sevenseas", s.Program.Files())
		}
		theirs = append(theirs, report.NewRow(s.Author(), report.Of(told, shell)))
	}
	files := []save.File{{Path: ledger.ReportFile, Text: report.ForStudent(theirs)}}
	if best := report.BestIndex(rows); facts[best].Failure != nil {
		files = append(files, failureFiles(facts[best].Failure, m.filesAt(ledger.FailureStem, "", nil))...)
		ours := m.filesAt(filepath.Join(m.saveDir, record.Folder, ledger.FailureStem), ownName(), programs[best].Repeat)
		rows[best] = report.NewRow(programs[best].Author(), report.Of(facts[best], report.Shell{Files: ours}))
	}
	return m.ledger.Put(record, fingerprint, rows, files)
}
