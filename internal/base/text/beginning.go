package text

import (
	"strings"
)

// maxBeginning is how many bytes a Beginning keeps.
const maxBeginning = 8 << 10

// Beginning is a writer that keeps only the start of what it is given. A copy does not see later writes.
type Beginning struct {
	kept []byte
	cut  bool
}

func (b *Beginning) Write(data []byte) (int, error) {
	room := min(len(data), maxBeginning-len(b.kept))
	b.kept = append(b.kept, data[:room]...)
	b.cut = b.cut || room < len(data)
	return len(data), nil
}

func (b *Beginning) String() string {
	kept := strings.ToValidUTF8(string(b.kept), "")
	if b.cut {
		return kept + "\n… the rest is cut off\n"
	}
	return kept
}
