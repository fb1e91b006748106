local keeper = {}

local ADVICE = {
	'"Two wardens took my embers. Bring both to the Last Beacon, and put the Stag back to sleep."',
	'"Look at a beast before you fight it. Each knows one trick, and each trick has an answer."',
	'"Never step next to a foe. Wait, and let it step next to you."',
	'"Search the huts and caves before you try a lair. A warden lets nobody leave."',
	'"Turn your back on a foe to run, and it will have one last bite."',
	'"A net and a dagger. A hammer and a wall. Some things are better in pairs."',
	'"Your calling has its own trick, and it is soon ready again. Do not save it for later."',
	'"Some of those packs are not for you yet. Walk into one, and I will say what I ask for it."',
}

function keeper.onBump(self)
	self.state.said = (self.state.said or 0) % #ADVICE + 1
	game.say(ADVICE[self.state.said])
	return true
end

return keeper
