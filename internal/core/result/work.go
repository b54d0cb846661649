package result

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

// Error lets an obstacle end the unpacking. Package report has the words for it.
func (o *Obstacle) Error() string { return "cannot unpack " + o.File }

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
