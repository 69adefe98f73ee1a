package web

import "testing"

func TestOnlyCommentsAreLeftOutOfAScript(t *testing.T) {
	const script = "// One.\n/**\n * Two.\n */\nf(\"http://x\"); // Three.\n  /** @type {T} */ (x).y = 2\n  * 3;"
	const want = "\n\n\n\nf(\"http://x\"); // Three.\n (x).y = 2\n  * 3;"
	if got := string(withoutComments([]byte(script))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
