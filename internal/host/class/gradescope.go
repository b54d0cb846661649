package class

import (
	"bufio"
	"cmp"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/sevenseas/sevenseas/internal/host/pattern"
)

const gradescopeMetadata = "submission_metadata.yml"

var gradescopeName = pattern.Lazy(`^submission_\d+$`)

func gradescope(nodes []*node) (students []*student, rest []*node) {
	var names map[string]string
	at := slices.IndexFunc(nodes, func(n *node) bool { return n.name == gradescopeMetadata && n.kind.IsRegular() })
	if at >= 0 {
		if metadata, err := nodes[at].open(); err == nil { // without it, the folders' names serve
			names = submitters(io.LimitReader(metadata, int64(maxClassIndex)))
			metadata.Close()
		}
	}
	for _, n := range nodes {
		if name, listed := names[n.name]; listed || gradescopeName().MatchString(n.name) {
			students = append(students, studentAt(n, cmp.Or(name, n.name)))
			delete(names, n.name)
		} else {
			rest = append(rest, n)
		}
	}
	for _, missing := range slices.Sorted(maps.Keys(names)) { // a zip may leave out an empty folder
		if names[missing] != "" && nodes[at].parent != nil {
			students = append(students, studentAt(&node{name: safeName(missing), parent: nodes[at].parent, kind: fs.ModeDir}, names[missing]))
		}
	}
	return students, rest
}

// submitters returns who made each submission. The file also has every attempt's
// results, and can be huge, so only the lists of submitters are parsed.
func submitters(metadata io.Reader) map[string]string {
	const longestLine, longestList = 16 << 20, 64 << 10
	var (
		names      = map[string]string{}
		submission string
		list       []byte
		indent     int // of the list's key, or 0 outside one
	)
	finish := func() {
		var parsed map[string][]map[string]any
		if indent > 0 && yaml.Unmarshal(list, &parsed) == nil {
			var all []string
			for _, person := range parsed[":submitters"] {
				if name, ok := person[":name"].(string); ok {
					all = append(all, name)
				}
			}
			names[submission] = strings.Join(all, " & ")
		}
		list, indent = nil, 0
	}
	lines := bufio.NewScanner(metadata)
	lines.Buffer(nil, longestLine)
	for lines.Scan() {
		text := strings.TrimLeft(lines.Text(), " ")
		depth := len(lines.Bytes()) - len(text)
		if text == "" {
			continue
		}
		if depth < indent || depth == indent && text[0] != '-' {
			finish()
		}
		if key, ok := strings.CutSuffix(text, ":"); ok && depth == 0 {
			submission = strings.Trim(key, `'"`)
		} else if strings.HasPrefix(text, ":submitters:") && names[submission] == "" {
			indent = depth
		}
		if indent > 0 && len(list) < longestList {
			list = append(append(list, lines.Bytes()...), '\n')
		}
	}
	finish()
	return names
}
