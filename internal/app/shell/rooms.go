package shell

import (
	"pocketarcade/internal/msg"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
)

// MemberLook returns that of a room's member. It takes any icon, since that comes from another device.
func MemberLook(icon int) Look { return Look{Icon: icon % len(Avatars)} }

// Team is how one of a room's teams is shown, to its players and on the projector.
type Team struct {
	Name  msg.Message
	Color ui.Color
}

var teams = [room.MaxTeams]Team{
	{msg.New("room.team.blue", "Blue team"), ui.Blue},
	{msg.New("room.team.orange", "Orange team"), ui.Orange},
	{msg.New("room.team.green", "Green team"), ui.Green},
	{msg.New("room.team.pink", "Pink team"), ui.Pink},
}

// TeamOf returns a team by its number, which counts from 1.
func TeamOf(number int) Team { return teams[number-1] }
