package result

// Work is what a student handed in, beyond the program that was marked.
type Work struct {
	Programs int       // how many they have
	Replaced []string  // their earlier uploads
	Obstacle *Obstacle // if not all of it could be read

	OtherLanguage string   // a source that cannot be built
	TakenForBuilt []string // sources that were passed over for their folder's name

	// These are for work with no program.
	OnlyStarter bool     // it has one, which the whole class was given
	Others      []string // its files
}

// An Obstacle is why some work could not be read.
type Obstacle struct {
	Kind  ObstacleKind
	File  string // at which reading stopped
	Limit int64  // that was passed, if any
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
	Unused          // a source that is in no program
	Starter
	EarlierUpload
	Unopened
	Link
	Generated
	PlatformFile
	Hidden
	EarlierResults
)
