package roster

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A rubyString is a string in Ruby's YAML, which writes some in base64 under a tag of its own.
type rubyString string

func (s *rubyString) UnmarshalYAML(node *yaml.Node) error {
	if node.Tag == "!binary" {
		node.Tag = "!!binary"
	}
	return node.Decode((*string)(s))
}

// nameSubmitters names each student as Gradescope's metadata does. It adds those whom only that lists,
// since a zip may leave out an empty folder.
func nameSubmitters(students []*Student, metadata place) ([]*Student, error) {
	file, err := metadata.files.Open(metadata.name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var submissions map[string]struct {
		Submitters []struct {
			Name rubyString `yaml:":name"`
		} `yaml:":submitters"`
	}
	err = yaml.NewDecoder(io.LimitReader(file, int64(maxClassIndex))).Decode(&submissions)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("cannot read %q, so give --from plain to go by the folders: %w", metadata.Path, err)
	}
	for _, folder := range slices.Sorted(maps.Keys(submissions)) {
		i := slices.IndexFunc(students, func(s *Student) bool { return s.Name == folder })
		if i < 0 {
			i = len(students)
			missing := []Entry{{place: metadata.at("../" + safeName(folder))}}
			id := strings.TrimPrefix(folder, "submission_")
			students = append(students, &Student{ID: id, Entries: missing})
		}
		var people []string
		for _, person := range submissions[folder].Submitters {
			people = append(people, decoded(string(person.Name)))
		}
		students[i].Name = cmp.Or(strings.Join(people, " & "), folder)
	}
	return students, nil
}
