package result

// A Listing is how a platform's export names a student or a group, and so how its sheet is searched for them.
type Listing struct {
	Platform, Name, ID string

	// MayBeGroup is set if the ID may instead be the end of a group's name. Unless the sheet has a student with
	// this name and ID, the work is that of the group's member with MemberID, if that is known.
	MayBeGroup bool
	MemberID   string
}

// A Filling tells what became of the cells of a gradebook.
type Filling struct {
	Platform string

	Filled    []Cell
	Differing []Cell // Their grades stay, though the work now earns something else.
	Fixed     []Cell // These cannot be filled, since the row is locked, or the cell holds a word such as EX.
	Agreeing  int    // This many had the grade that the work earns.

	NotInExport []string // These students have a row, and no work.
}

// A Cell is where a student's grade goes in a gradebook.
type Cell struct {
	Student    string
	Status     string // These are the sheet's own words for the submission, if it has any.
	Has, Earns string
	IsLocked   bool
}
