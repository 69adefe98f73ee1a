//go:build linux

package access_test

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

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/games/gameboi/gameboitest"
)

// screenReader knows only the accessibility tree and the live region. It audits
// the screen each time that it is told to look.
type screenReader struct{ b *harness.Browser }

type axNode struct {
	role, name, description string
	element                 cdp.BackendNodeID
}

func newScreenReader(t *testing.T) screenReader {
	b := harness.OpenArcade(t, harness.SmallPhone)
	harness.Call(
		b,
		emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
		},
	)
	harness.Evaluate[bool](b, `window.heard = [];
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
	for _, node := range harness.Call(r.b, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored {
			nodes = append(
				nodes,
				axNode{text(node.Role), text(node.Name), text(node.Description), node.BackendDOMNodeID},
			)
		}
	}
	return nodes
}

// find waits for a node of a role whose whole name matches a pattern.
func (r screenReader) find(role, pattern string) axNode {
	r.b.T.Helper()
	var nodes []axNode
	i, name := -1, regexp.MustCompile(`^(?:`+pattern+`)$`)
	if !harness.Within(harness.Patience, func() bool {
		nodes = r.tree()
		i = slices.IndexFunc(nodes, func(n axNode) bool { return n.role == role && name.MatchString(n.name) })
		return i >= 0
	}) {
		r.b.T.Fatalf("no %s is called %s among %v", role, pattern, nodes)
	}
	return nodes[i]
}

func (r screenReader) press(patterns ...string) {
	r.b.T.Helper()
	for _, pattern := range patterns {
		r.act(r.find("button", pattern), `this.click()`)
	}
}

// act does to an element what a screen reader would, if it is still there.
func (r screenReader) act(node axNode, action string) {
	element, err := chromedp.Call(r.b.Ctx, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node.element})
	if err == nil {
		harness.Call(
			r.b,
			runtime.CallFunctionOn,
			runtime.CallFunctionOnParams{
				ObjectID:            element.Object.ObjectID,
				FunctionDeclaration: "function () {" + action + "}",
			},
		)
	}
	r.b.NextFrame()
}

// visit presses buttons, and audits where each leads.
func (r screenReader) visit(patterns ...string) {
	r.b.T.Helper()
	for _, pattern := range patterns {
		r.press(pattern)
		r.b.Audit()
	}
}

// hear waits for something to be said, and forgets all before it.
func (r screenReader) hear(pattern string) (groups []string) {
	r.b.T.Helper()
	var said []string
	if !harness.Within(harness.Patience, func() bool {
		next := harness.Evaluate[string](r.b, `heard.shift() ?? ""`)
		if next != "" {
			said = append(said, next)
		}
		groups = regexp.MustCompile(pattern).FindStringSubmatch(next)
		return groups != nil
	}) {
		r.b.T.Fatalf("%s was never said; it heard %q", pattern, said)
	}
	return groups
}

func TestEveryMenuIsReadAndPassesAxe(t *testing.T) {
	t.Parallel()
	r := newScreenReader(t)
	r.b.Audit()
	r.visit(
		"Medals",
		"Looks",
		"Back",
		"Back",
		"Settings",
		"Keys",
		"Up",
		"Cancel",
		"Back",
		"Online",
		"Back",
		"Data",
		"Back",
		"Back",
		"Players",
		"New player",
		"Done",
		"Pick a name for me",
		"Done",
		"Players",
		"Edit .*",
		"Delete",
		"Keep",
		"Back",
		"Back",
		"Snake",
		"Journey",
		"Stage 1",
		"Back",
		"Back",
		"How to play",
		"Got it",
		"Start Game",
		"Pause",
		"Back",
		"Back",
		"Spider Smash",
		"High Score",
		"Back",
		"Play Game",
		"Back",
		"Back",
		"Chase",
		"Start Game",
	)
	r.hear(`Caught! Score \d`)
	r.b.Audit()
	r.find("button", "Play again")
	r.b.Audit()
	r.visit(
		"Yes",
		"See board",
		"Device",
		"Back",
		"Back",
		"Back",
		"Daily",
		"Calendar",
		"Back",
		"Snake",
		"Back",
		"Back",
		"Scores",
		"Today",
		"Statistics",
		"Chase",
	)
}

func TestEveryServerPagePassesAxe(t *testing.T) {
	t.Parallel()
	s, b := harness.Classroom(t), harness.NewBrowser(t, harness.SmallPhone)
	b.Offline.Store(true) // some of these are refusals
	for _, path := range []string{"", "/1", "/999", "?game=snake&limit=5&around=" + harness.RunHeader(1, 0).Player.String(), "?game=snake&speed=50", "?game=pong"} {
		b.Do(chromedp.Navigate(s.Address + "/high_scores" + path))
		b.Audit()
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
	if got := guessAll(harness.LettersByFrequency); got != "You lose" {
		t.Fatalf("it ended with %q", got)
	}
	r.visit("How it cheated", "Got it", "Give me a chance", "Menu")
	r.act(r.find("slider", "Misses"), `this.stepUp(26); this.dispatchEvent(new Event("input", { bubbles: true }))`)
	r.press("New game")
	if got := guessAll(harness.LettersByFrequency); got != "You win" {
		t.Fatalf("it ended with %q", got)
	}
	r.hear("New High Score")
	r.b.Audit()
}

func TestGameBoiIsPlayedThroughTheAccessibilityTree(t *testing.T) {
	t.Parallel()
	r := newScreenReader(t)
	written := strings.NewReplacer(
		"times",
		"*",
		"divided by",
		"/",
		"minus",
		"-",
		"plus",
		"+",
		"open bracket",
		"(",
		"close bracket",
		")",
	)
	spin := func() (score string) {
		r.find("button", "Bonus wheel")
		r.b.Audit()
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
		harness.Evaluate[int](r.b, `heard.length = 0`) // the colours entered were read back
		r.press("Start")
		r.find("button", "Submit")
		for _, flash := range regexp.MustCompile(`\d, (\w+)`).FindAllStringSubmatch(harness.Evaluate[string](r.b, `heard.splice(0).join("\n")`), -1) {
			r.press("(?i)" + flash[1])
		}
		r.visit("Submit")
	}
	r.hear("4 points")
	spin()

	r.visit("Next: Rock Paper Scissors")
	// A throw is refused while the hands shake, so it is simply made again.
	paper := r.find("button", "Paper")
	harness.Within(2*harness.Patience, func() bool {
		r.act(paper, `this.click()`)
		time.Sleep(200 * time.Millisecond)
		return slices.ContainsFunc(
			r.tree(),
			func(n axNode) bool { return n.name == "Bonus wheel" && n.role == "button" },
		)
	})
	score := spin()
	r.find("heading", "New High Score")
	r.find("StaticText", fmt.Sprintf(`1\. .*: %s`, score))
	r.b.Audit()
}
