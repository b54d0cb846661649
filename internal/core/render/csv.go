package render

import (
	"encoding/csv"
	"strings"
	"unicode/utf8"
)

// CSV writes records for a spreadsheet.
func CSV(records [][]string) string {
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(records) // A builder cannot fail.
	if utf8.RuneCountInString(text.String()) < text.Len() {
		return "\ufeff" + text.String() // Without this mark, Excel takes the text for a local code page.
	}
	return text.String()
}

// NoFormula keeps a spreadsheet from taking a cell for a formula.
func NoFormula(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
