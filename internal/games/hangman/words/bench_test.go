package words_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/must"
)

// BenchmarkRead reads 234,000 words. The baseline only splits them into lines and sorts those.
func BenchmarkRead(b *testing.B) {
	const count = 234_000
	plain := manyWords(count, "%s\n")
	b.Run("baseline", func(b *testing.B) {
		for b.Loop() {
			slices.Sort(strings.Split(string(plain), "\n"))
		}
	})
	for _, file := range []struct {
		name string
		data []byte
	}{
		{"lines", plain},
		{"numbered", manyWords(count, "12. %s\n")},
		{"counts", manyWords(count, "%s 900\n")},
		{"hints", manyWords(count, "%[1]s,\"a hint, for %[1]s\"\n")},
		{"JSON", fmt.Appendf(nil, `[%s"a"]`, manyWords(count, "%q,\n"))},
		{"XML", fmt.Appendf(nil, "<array>%s</array>", manyWords(count, "<string>%s</string>\n"))},
	} {
		b.Run(file.name, func(b *testing.B) {
			for b.Loop() {
				must.Get(read(file.data))(b)
			}
		})
	}
}
