package gameboi_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/games/gameboi/gameboitest"
	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/sound"
	"pocketarcade/internal/ui"
)

func (p *player) marks() []bool { return p.state().Level().Progress().Marks }

func (p *player) pattern() []rules.Colour { return p.state().Level().(*rules.Colours).Pattern }

func TestABadAnswerGetsAMessageAndCostsNothing(t *testing.T) {
	p := begin(t)
	p.Tap("Answer")
	p.Expect("Key in a number first.")
	p.Type("x")
	p.Expect("Digits only: every answer is a whole number.", "Your answer: empty")
	p.Type("0012345")
	p.Expect("No answer is that long.", "Your answer: 1234")
	p.Press("Backspace")
	p.Tap("Erase")
	p.Expect("Your answer: 12")
	if len(p.Saved().Run().Moves) != 0 || !slices.Contains(p.Heard, sound.Refusal) {
		t.Error("a move was made, or no refusal was heard")
	}
}

func TestEnterAnswersAfterTypingWhereverTheFocusWas(t *testing.T) {
	p := begin(t)
	p.Press("ArrowUp", "ArrowLeft")
	p.Type(gameboitest.Next(p.state(), false).Digits)
	p.Press("Enter")
	p.Step()
	p.Expect("1 right, 0 wrong", "Score 1 ×1")
}

func TestAWrongAnswerShowsTheRightOneUntilTheNext(t *testing.T) {
	p := begin(t)
	question := p.state().Level().(*rules.Maths).Question()
	correction := "No, " + strings.NewReplacer("*", "×", "/", "÷", "-", "−").Replace(question.Solved()) + "."
	p.act(true)
	p.Wait(10)
	p.Expect(correction)
	p.expectSaid(fmt.Sprint("= ", question.Answer))
	p.act(false)
	p.ExpectNo(correction)
}

func TestASlowDiskNeverLetsAnUnseenQuestionBeAnswered(t *testing.T) {
	p := begin(t)
	p.Disk.Stall()
	p.Tap("1", "Answer", "2", "Answer")
	p.Disk.Mend()
	p.rest()
	p.rest()
	if len(p.marks()) != 1 {
		t.Errorf("%d questions were answered", len(p.marks()))
	}
}

func TestAPatternSingsAndIsReadOutOnceAtUnderThreeFlashesASecond(t *testing.T) {
	for _, rate := range []float64{144, 0.5} { // the second is a tab that keeps being hidden
		p := begin(t, "difficulty", "hard")
		p.playTo("Start", false)
		var tones []*sound.Sound
		for _, name := range []string{"Blue", "Red", "Green", "Yellow", "White", "Black"} {
			p.Tap(name)
			tones = append(tones, p.Scene.Audio.Start[0])
		}
		p.Tap("Start")
		p.Rate, p.Heard = rate, nil
		times := p.heardAt(func(s *sound.Sound) bool { return slices.Contains(tones, s) })
		sung := slices.DeleteFunc(p.Heard, func(s *sound.Sound) bool { return !slices.Contains(tones, s) })
		if len(sung) != len(p.pattern()) {
			t.Fatalf("%d tones for %v", len(sung), p.pattern())
		}
		for i, colour := range p.pattern() {
			p.expectSaid(fmt.Sprintf("%d, %v", i+1, colour))
			if sung[i] != tones[colour] || i > 0 && times[i]-times[i-1] < 1.0/3 {
				t.Errorf("flash %d of %v came at %v, or with another's tone", i+1, p.pattern(), times)
			}
		}
		p.ExpectNo("Start")
	}
}

func TestEachFlashIsAWhiteHaloRoundItsPadWithDarkBetween(t *testing.T) {
	p := begin(t, "difficulty", "hard")
	for p.playTo("Start", false); len(p.marks()) < 4; p.act(false) {
		p.rest()
		boxes := map[ui.Point]string{}
		for _, control := range p.Scene.Controls {
			boxes[control.Box.Center()] = strings.ToLower(control.Name)
		}
		var lit []string
		for p.Tap("Start"); p.Scene.Moving; p.Step() {
			halo := "|"
			for _, shape := range p.Scene.Shapes {
				for at, name := range boxes {
					if shape.Kind == ui.BoxShape && shape.Color == ui.White && shape.At.Sub(at).Length() < 0.01 {
						halo = name
					}
				}
			}
			lit = append(lit, halo)
		}
		seen := slices.DeleteFunc(slices.Compact(lit), func(name string) bool { return name == "|" })
		if fmt.Sprint(seen) != fmt.Sprint(p.pattern()) {
			t.Errorf("%v was flashed as %v", p.pattern(), seen)
		}
	}
}

func TestSubmitTakesOneToEightColoursAndUndoTakesOneBack(t *testing.T) {
	p := begin(t)
	p.playTo("Submit", false)
	p.Tap("Submit")
	p.Expect("Press at least one pad first.")
	p.Tap("Undo")
	p.Expect("There's nothing to undo.")
	p.Tap("Red", "Red", "Blue", "Undo", "Green")
	p.Expect("Entered: red red green")
	p.Type("4444444")
	p.Expect("That's as many as fit. Undo or Submit.", "Entered: red red green yellow yellow yellow yellow yellow")
	p.Press("Backspace")
	want := "The pattern was: " + strings.Trim(fmt.Sprint(p.pattern()), "[]")
	p.Tap("Submit")
	p.rest()
	p.Expect("0 right, 1 wrong", want, "Start")
}

func TestAKillDuringAFlashDealsANewPatternAndOneAfterItShowsNothingAgain(t *testing.T) {
	p := begin(t, "difficulty", "hard")
	p.playTo("Start", false)
	p.Tap("Start")
	p.Wait(2)
	first := p.pattern()
	p.relaunch()
	p.Tap("Start")
	p.rest()
	second := p.pattern()
	p.relaunch()
	p.ExpectNo("Start")
	if slices.Equal(first, second) || !slices.Equal(p.pattern(), second) {
		t.Errorf("the patterns were %v, %v and %v", first, second, p.pattern())
	}
	p.act(false)
	p.Expect("1 right, 0 wrong")
}

func TestTheSecretColoursAreCelebratedAndTheRoundIsShownAgain(t *testing.T) {
	p := begin(t)
	p.playTo("Submit", false)
	pattern := p.pattern()
	p.make(gameboitest.Entry(rules.Blue, rules.Red, rules.Green, rules.Yellow))
	p.expectSaid("Multiplier doubled")
	p.Expect("0 right, 0 wrong", "Start")
	p.playTo("Submit", false)
	if !slices.Equal(p.pattern(), pattern) {
		t.Errorf("%v came back as %v", pattern, p.pattern())
	}
}

func TestHandsShakeBeforeAThrowIsRevealedAndTakeNoOtherMeanwhile(t *testing.T) {
	p := begin(t)
	p.playTo("Rock", false)
	p.ExpectNo("Lizard", "Spock")
	moves := len(p.Saved().Run().Moves)
	p.Tap("Paper")
	p.Until("Scissors…")
	p.Expect("You 0, GameBoi 0")
	p.Announced = nil
	p.Tap("Rock")
	p.rest()
	p.expectSaid(map[rules.Sign]string{
		rules.Rock: "Paper wraps Rock. Your round!", rules.Paper: "We both chose Paper", rules.Scissors: "Scissors snip Paper. My round.",
	}[p.state().Level().(*rules.Duel).Computer])
	if thrown := len(p.Saved().Run().Moves) - moves; thrown != 1 {
		t.Errorf("%d throws were made", thrown)
	}
}

func TestHardShowsWhatBeatsWhatAndAGamepadReachesEverySign(t *testing.T) {
	for sign, beats := range map[string]string{
		"Rock": "Scissors and Lizard", "Paper": "Rock and Spock", "Scissors": "Paper and Lizard", "Spock": "Rock and Scissors", "Lizard": "Paper and Spock",
	} {
		p := begin(t, "difficulty", "hard")
		p.playTo("What beats what", false)
		if got := p.Find(sign).Value; got != "beats "+beats {
			t.Errorf("%s %s", sign, got)
		}
		p.steerTo(sign)
		thrown := gameboitest.State(p.Saved()).Level().(*rules.Duel).Player
		if thrown.String() != strings.ToLower(sign) {
			t.Errorf("choosing %s threw %v", sign, thrown)
		}
	}
}

func TestTheWheelTicksEverMoreSlowlyAndKeepsItsPrizeUntilItLands(t *testing.T) {
	p := begin(t)
	p.playTo("SPIN", false)
	p.Tap("SPIN")
	p.Step()
	p.Heard = nil
	p.Wait(0.5)
	p.Expect("Score 10 ×1", "10 times 1 makes 10", "Bonus")
	tick := p.Heard[0]
	times := p.heardAt(func(s *sound.Sound) bool { return s == tick })
	if n := len(times); n < 8 || times[n-1]-times[n-2] < 2*(times[1]-times[0]) {
		t.Errorf("it ticked at %.2f", times)
	}
	prize := p.state().Stops[0].Prize()
	p.Expect(fmt.Sprint("Score 10 ×", prize), fmt.Sprintf("10 times %d makes %d", prize, 10*prize))
}

func TestAKillMidSpinComesBackToTheWheelAtRestOnItsPrize(t *testing.T) {
	p := begin(t)
	p.playTo("SPIN", false)
	p.Tap("SPIN")
	p.Wait(1)
	prize := p.state().Stops[0].Prize()
	p.relaunch()
	p.ExpectNo("SPIN")
	p.Expect(fmt.Sprintf("10 times %d makes %d", prize, 10*prize), "Next: Colours")
}
