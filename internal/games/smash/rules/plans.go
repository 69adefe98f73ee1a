package rules

// NightsPerWorld is how many of the Plans each world has.
const NightsPerWorld = 5

// Plans are the nights, in order. Most have four waves, which bring in an idea safely, develop it,
// twist it, and combine it with earlier ones. Their letters are:
//
//	s walker    w wanderer   z slanter   r runner   o ladybird   * snowflake
//	H helmet    D dropper    M mother    G ghost    Q queen      ! pepper
var Plans = [...]Plan{
	// The pantry is about choosing what to press.
	{ // Spiders come one by one, then in shapes.
		Cast: [3]Kind{Walker, Wanderer, Wanderer}, Pace: 66, Par: 56,
		Waves: []string{
			"..s.. - .s... - ...s.",
			"s.... .s... ..s.. ...s. ....s",
			"..w.. - .s.s. - ..w.. s...s",
			"..s.. .s.s. s...s - .w.w.",
		},
	},
	{ // Runners overtake, and slanters cross. The lowest spider is no longer the most urgent.
		Cast: [3]Kind{Runner, Slanter, Walker}, Pace: 74, Par: 67,
		Waves: []string{
			"..r.. - z.... - ....z",
			"z.... z.... z.... ....z ....z ....z",
			".s.s. ..r.. - s...s .r.r.",
			"s.s.s - z...z ..r.. .w.w. ..r..",
		},
	},
	{ // Ladybirds come alone, then in file with spiders, then as a crowd that spiders hide in.
		Cast: [3]Kind{Ladybird, Walker, Ladybird}, Pace: 70, Par: 67,
		Waves: []string{
			"..o.. - s.... ....s - .s.s.",
			".s.o. .o.s. .s.o. .o.s. s.o.s",
			"ooso. osooo ooo.s soooo .sos.",
			"z.o.z .oro. s.o.s .wow. r.o.r",
		},
	},
	{ // Helmets take two presses, which is time that the runners behind them use.
		Cast: [3]Kind{Helmet, Runner, Walker}, Pace: 72, Par: 97,
		Waves: []string{
			"..H.. - - .H... - ...H.",
			"..H.. .s.s. - H...H ..s..",
			".H.H. - ..r.. ..H.. r...r",
			"oHoHo ..s.. z...z .oHo. .s.s. ..r..",
		},
	},
	{ // The raid on the pantry has all of them.
		Cast: [3]Kind{Helmet, Ladybird, Slanter}, Pace: 75, Par: 99,
		Waves: []string{
			"s...s .s.s. ..H.. - .w.w.",
			"z.o.. z..o. z...o ..o.z .o..z o.H.z",
			".oHo. r...r .oHo. - .r.r.",
			"..H.. .H.H. s.o.s - z.o.z .s.s. ..r..",
		},
	},

	// The garden is about choosing when to press.
	{ // One clump of leaves, then a hedge's worth of spiders that use it.
		Cast: [3]Kind{Walker, Wanderer, Slanter}, Pace: 76, Par: 74,
		Leaves: []Leaf{{X: 104, Y: 70}, {X: 0, Y: 190}, {X: 208, Y: 190}},
		Waves: []string{
			"..s.. - ..s.. - s...s",
			"..s.. .s.s. ..s.. s...s ..r..",
			"z...z - z...z ..H.. - .w.w.",
			".oso. s.H.s .oro. w...w ..s..",
		},
	},
	{ // Droppers wait at the top while walkers draw the eye down.
		Cast: [3]Kind{Dropper, Dropper, Walker}, Pace: 72, Par: 81,
		Leaves: []Leaf{{X: 104, Y: 170}},
		Waves: []string{
			"..D.. - - - .D... - ...D.",
			"D.... .D... ..D.. ...D. ....D",
			".s.s. ..s.. D...D - s.s.s .D.D.",
			"..H.. z...z .oDo. ..H.. D.o.D .s.s. ..r..",
		},
	},
	{ // A snowflake comes before each rush. Later ones come early, and are best left to drift.
		Cast: [3]Kind{Snowflake, Runner, Runner}, Pace: 73, Par: 113,
		Leaves: []Leaf{{X: 0, Y: 150}, {X: 208, Y: 150}},
		Waves: []string{
			"..*.. - .r.r. r...r",
			"..*.. s...s .s.s. s.s.s .r.r. ..r..",
			"*.... ..s.. ...H. .DDD. r.r.r .s.s.",
			".o*o. H...H .s.s. z.D.z .r.r. s.H.s .w.w.",
		},
	},
	{ // The wind blows the leaves about, so the gaps move.
		Cast: [3]Kind{Slanter, Ladybird, Dropper}, Pace: 75, Par: 116,
		Leaves: []Leaf{{X: 0, Y: 90, Drift: 45}, {X: 208, Y: 200, Drift: 45}},
		Waves: []string{
			"s.... ..s.. ....s - s.s.s",
			"z...z .w.w. z...z ..H.. .s.s.",
			"osoDo .s.s. oDoso ..r.. s.o.s .r.r.",
			"..*.. H.s.H .D.D. z.o.z .r.r. s.H.s ..r..",
		},
	},
	{ // A storm, with a hedge that leaves a strip at the top and a strip at the bottom.
		Cast: [3]Kind{Dropper, Helmet, Snowflake}, Pace: 92, Par: 143,
		Leaves: []Leaf{{X: 0, Y: 140}, {X: 208, Y: 140}, {X: 104, Y: 150, Drift: 70}},
		Waves: []string{
			"s.s.s - .H.H. - r...r",
			"D.o.D .s.s. ..H.. .D.D. z...z",
			"..*.. .HoH. s.s.s D.D.D .r.r. w...w",
			"z...z .oHo. r...r .D*D. H.s.H .s.s. z.r.z .D.D.",
		},
	},

	// The attic is about planning ahead.
	{ // A mother that is left until last hatches her young too near the table.
		Cast: [3]Kind{Mother, Hatchling, Hatchling}, Pace: 75, Par: 110,
		Waves: []string{
			"..M.. - - - - .M...",
			".M.M. - - ..s.. s...s",
			".s.s. ..M.. - r...r ..M.. - .w.w.",
			".oMo. H...H - .D.D. ..M.. - z.o.z",
		},
	},
	{ // Pepper comes ahead of a crowd. Pressed at once, it is wasted.
		Cast: [3]Kind{Pepper, Walker, Helmet}, Pace: 82, Par: 153,
		Waves: []string{
			"..!.. ss.ss ss.ss",
			"!.... - ..s.. .sss. sssss - .r.r.",
			"....! .HHH. H.s.. .s.s. - z...z ..M..",
			"o.!.o .M.M. s.s.s oDoDo r...r .H.H. ..M.. z...z",
		},
	},
	{ // Ghosts show together, then in turn, then among spiders that will not wait.
		Cast: [3]Kind{Ghost, Ghost, Mother}, Pace: 84, Par: 108,
		Waves: []string{
			"..G.. - - - .G.G.",
			"G.... .G... ..G.. ...G. ....G .s.s.",
			"G.G.G .s.s. - .GoG. r...r ..H.. .s.s.",
			"..M.. G...G .D.D. .oGo. z...z ..M.. G...G .r.r.",
		},
	},
	{ // Ivy has come in through the roof, and the queen's guard is under it.
		Cast: [3]Kind{Helmet, Ghost, Pepper}, Pace: 90, Par: 174,
		Leaves: []Leaf{{X: 40, Y: 160, Drift: 55}},
		Waves: []string{
			".H.H. ..M.. - G...G .r.r.",
			"z.o.z .G.G. D.o.D ..M.. z...z .s.s.",
			"..!.. H.o.H .G.G. sH.Hs .D.D. ..M.. r...r",
			"*.... ..M.. H...H .GDG. z.o.z .M.M. r.o.r .s.s.",
		},
	},
	{ // The queen comes alone, sends her army, and comes again in the middle of it.
		Cast: [3]Kind{Queen, Helmet, Helmet}, Pace: 108, Par: 233,
		Waves: []string{
			"..Q..",
			"..H.. .H.H. s.o.s .G.G. D...D .r.r.",
			"..!.. .M.M. z...z G.s.G .DoD. H...H .r.r. ..M..",
			"..Q.. - H...H *.... ....D z...z G...G ....! D...o r...r H...H z...z M...M",
		},
	},
}
