package result

import "fmt"

// Work is what a student handed in, beyond the program that was marked.
type Work struct {
	Programs      int // They have this many.
	Attempts      Attempts
	Obstacle      *Obstacle // Some of the work could not be read.
	OtherLanguage string    // This source is in a language that cannot be built.
	Misnamed      string    // This source has .txt after its suffix.

	// These are for work that has no program of the student's.
	OnlyStarter bool     // Every program in it is starter code.
	Others      []string // These are its files.
}

// Attempts are a student's, by their times as the platform writes them. They are empty if there was only one.
type Attempts struct {
	Marked    string   // This is the last that may hold a program.
	Others    []string // These are not marked.
	Unordered []string // The times cannot be read, so all of these are marked.
}

// IsPartlyUnmarked reports whether the work has something that may be a program, but cannot be built.
func (w Work) IsPartlyUnmarked() bool {
	return w.Obstacle != nil || w.OtherLanguage != "" || w.Misnamed != ""
}

// An Obstacle is why some work could not be unpacked, through no trouble of ours.
type Obstacle struct {
	Kind  ObstacleKind
	File  string // Unpacking stopped here.
	Limit int64  // This limit was passed, unless it is 0.
}

func (o *Obstacle) Error() string {
	switch o.Kind {
	case Damaged:
		return fmt.Sprintf("%q cannot be unpacked: it is damaged, or not packed as a plain zip", o.File)
	case Encrypted:
		return fmt.Sprintf("%q cannot be unpacked: it needs a password", o.File)
	case NotZip:
		return fmt.Sprintf("%q cannot be unpacked: only zips can", o.File)
	case TooLarge:
		return fmt.Sprintf("%q takes the work past the limit of %v", o.File, Size(o.Limit))
	case TooManyFiles:
		return fmt.Sprintf("%q takes the work past the limit of %d files and folders", o.File, o.Limit)
	case IndexTooLarge:
		return fmt.Sprintf("%q has too many entries: their list is over the limit of %v", o.File, Size(o.Limit))
	case TooDeep:
		return fmt.Sprintf("%q is past the limit of %d zips within one another", o.File, o.Limit)
	case PathTooLong:
		return fmt.Sprintf("%q has a path longer than the limit of %d bytes", o.File, o.Limit)
	default:
		return fmt.Sprintf("%q takes the class past the limit of %v, so mark this work alone", o.File, Size(o.Limit))
	}
}

// An ObstacleKind is what was wrong with an archive.
type ObstacleKind uint8

// The kinds of obstacle.
const (
	Damaged ObstacleKind = iota
	Encrypted
	NotZip
	TooLarge
	TooManyFiles
	IndexTooLarge
	TooDeep
	PathTooLong
	ClassTooLarge
)

// A PassedOver is a file or a whole folder that is in no row.
type PassedOver struct {
	Path   string
	Reason Reason
}

// A Reason is why something was passed over.
type Reason uint8

// The reasons.
const (
	NoSource Reason = iota
	Unused          // It is code, but in no program.
	Starter
	OtherAttempt
	Unopened
	Link
	Generated
	PlatformFile
	Hidden
	SavedMarks
)
