//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"pocketarcade/internal/games/gameboi/gameboitest"
)

// audit runs every rule of axe-core on the page as it stands.
func (b *browser) audit() {
	b.t.Helper()
	if !evaluate[bool](b, `"axe" in window`) {
		evaluate[bool](b, "%s\n;true", npmFile(b.t, "axe-core/axe.min.js"))
	}
	for _, fault := range evaluate[[]string](b, `axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
		violations.map(({ id, nodes }) => document.title + ": " + id + ": " + nodes[0].html))`) {
		b.t.Error(fault)
	}
}

// screenReader knows only the accessibility tree and the live region. It audits
// the screen each time that it is told to look.
type screenReader struct{ b *browser }

type axNode struct {
	role, name, description string
	element                 cdp.BackendNodeID
}

func newScreenReader(t *testing.T) screenReader {
	b := openArcade(t, smallPhone)
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}})
	evaluate[bool](b, `window.heard = [];
		new MutationObserver((changes) => changes.forEach((c) => c.addedNodes.forEach((n) => heard.push(n.textContent))))
			.observe(document.querySelector("[aria-live]"), { childList: true }), true`)
	return screenReader{b}
}

func (r screenReader) tree() (nodes []axNode) {
	text := func(value *accessibility.Value) (text string) {
		if value != nil {
			_ = json.Unmarshal(value.Value, &text)
		}
		return text
	}
	for _, node := range call(r.b, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored {
			nodes = append(nodes, axNode{text(node.Role), text(node.Name), text(node.Description), node.BackendDOMNodeID})
		}
	}
	return nodes
}

// find waits for a node of a role whose whole name matches a pattern.
func (r screenReader) find(role, pattern string) axNode {
	r.b.t.Helper()
	var nodes []axNode
	i, name := -1, regexp.MustCompile(`^(?:`+pattern+`)$`)
	if !within(patience, func() bool {
		nodes = r.tree()
		i = slices.IndexFunc(nodes, func(n axNode) bool { return n.role == role && name.MatchString(n.name) })
		return i >= 0
	}) {
		r.b.t.Fatalf("no %s is called %s among %v", role, pattern, nodes)
	}
	return nodes[i]
}

func (r screenReader) press(patterns ...string) {
	r.b.t.Helper()
	for _, pattern := range patterns {
		r.act(r.find("button", pattern), `this.click()`)
	}
}

// act does to an element what a screen reader would, if it is still there.
func (r screenReader) act(node axNode, action string) {
	if element, err := chromedp.Call(r.b.ctx, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node.element}); err == nil {
		call(r.b, runtime.CallFunctionOn, runtime.CallFunctionOnParams{ObjectID: element.Object.ObjectID, FunctionDeclaration: "function () {" + action + "}"})
	}
	r.b.nextFrame()
}

// visit presses buttons, and audits where each leads.
func (r screenReader) visit(patterns ...string) {
	r.b.t.Helper()
	for _, pattern := range patterns {
		r.press(pattern)
		r.b.audit()
	}
}

// hear waits for something to be said, and forgets all before it.
func (r screenReader) hear(pattern string) (groups []string) {
	r.b.t.Helper()
	var said []string
	if !within(patience, func() bool {
		next := evaluate[string](r.b, `heard.shift() ?? ""`)
		if next != "" {
			said = append(said, next)
		}
		groups = regexp.MustCompile(pattern).FindStringSubmatch(next)
		return groups != nil
	}) {
		r.b.t.Fatalf("%s was never said; it heard %q", pattern, said)
	}
	return groups
}

func TestEveryMenuIsReadAndPassesAxe(t *testing.T) {
	t.Parallel()
	r := newScreenReader(t)
	r.b.audit()
	r.visit("Settings", "Keys", "Up", "Cancel", "Back", "Online", "Back", "Data", "Back", "Back",
		"Players", "New player", "Done", "Pick a name for me", "Done", "Players", "Edit .*", "Delete", "Keep", "Back", "Back",
		"Snake", "How to play", "Got it", "Start Game", "Pause", "Back", "Back",
		"Spider Smash", "High Score", "Back", "Play Game", "Back", "Back", "Chase", "Start Game")
	r.hear(`Caught!\. Score \d`)
	r.b.audit()
	r.find("button", "Play again")
	r.b.audit()
	r.visit("Yes", "See board", "Device", "Back", "Back", "Back", "Daily", "Snake", "Back", "Back", "Scores", "Today", "Statistics", "Chase")
}

func TestEveryServerPagePassesAxe(t *testing.T) {
	t.Parallel()
	s, b := classroom(t), newBrowser(t, smallPhone)
	b.offline.Store(true) // some of these are refusals
	for _, path := range []string{"", "/1", "/999", "?game=snake&limit=5&around=" + runHeader(1, 0).Player.String(), "?game=snake&speed=50", "?game=pong"} {
		b.do(chromedp.Navigate(s.address + "/high_scores" + path))
		b.audit()
	}
}

func TestHangmanIsPlayedThroughTheAccessibilityTree(t *testing.T) {
	t.Parallel()
	r := newScreenReader(t)
	guessAll := func(letters string) (ending string) {
		for letter := range strings.SplitSeq(strings.ToUpper(letters), "") {
			r.press(letter, "Guess")
			said := r.hear(`(Yes,|No) ` + letter + `\..*`)[0]
			if ending = regexp.MustCompile(`You (win|lose)`).FindString(said); ending != "" {
				break
			}
			if got := r.find("button", letter).description; strings.HasPrefix(said, "Yes") != (got == "in the word") {
				t.Errorf("after %q the key says %q", said, got)
			}
		}
		return ending
	}
	r.press("Evil Hangman")
	r.find("textbox", "Letter")
	r.visit("Menu", "Back")
	if got := guessAll(lettersByFrequency); got != "You lose" {
		t.Fatalf("it ended with %q", got)
	}
	r.visit("How it cheated", "Got it", "Give me a chance", "Menu")
	r.act(r.find("slider", "Misses"), `this.stepUp(26); this.dispatchEvent(new Event("input", { bubbles: true }))`)
	r.press("New game")
	if got := guessAll(lettersByFrequency); got != "You win" {
		t.Fatalf("it ended with %q", got)
	}
	r.hear("New High Score")
	r.b.audit()
}

func TestGameBoiIsPlayedThroughTheAccessibilityTree(t *testing.T) {
	t.Parallel()
	r := newScreenReader(t)
	written := strings.NewReplacer("times", "*", "divided by", "/", "minus", "-", "plus", "+", "open bracket", "(", "close bracket", ")")
	spin := func() (score string) {
		r.find("button", "Bonus wheel")
		r.b.audit()
		r.visit("Bonus wheel", "SPIN")
		return r.hear(`Multiplier \d+, score (\d+)`)[1]
	}
	r.visit("GameBoi")
	r.visit(strings.TrimPrefix(r.find("button", "Edit .+").name, "Edit "), "Done")
	for range 10 {
		answer := gameboitest.Solve(t, written.Replace(r.hear(`What is (.+)\?`)[1]))
		r.press(append(strings.Split(strconv.Itoa(answer), ""), "Answer")...)
	}
	r.hear("10 points")
	spin()

	r.visit("Next: Colours")
	for range 4 {
		r.find("button", "Start")
		evaluate[int](r.b, `heard.length = 0`) // the colours entered were read back
		r.press("Start")
		r.find("button", "Submit")
		for _, flash := range regexp.MustCompile(`\d, (\w+)`).FindAllStringSubmatch(evaluate[string](r.b, `heard.splice(0).join("\n")`), -1) {
			r.press("(?i)" + flash[1])
		}
		r.visit("Submit")
	}
	r.hear("4 points")
	spin()

	r.visit("Next: Rock Paper Scissors")
	// A throw is refused while the hands shake, so it is simply made again.
	paper := r.find("button", "Paper")
	within(2*patience, func() bool {
		r.act(paper, `this.click()`)
		time.Sleep(200 * time.Millisecond)
		return slices.ContainsFunc(r.tree(), func(n axNode) bool { return n.name == "Bonus wheel" && n.role == "button" })
	})
	score := spin()
	r.find("heading", "New High Score")
	r.find("StaticText", fmt.Sprintf(`1\. .*: %s`, score))
	r.b.audit()
}
