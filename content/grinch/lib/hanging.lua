-- Where decorations hang on the tree, and how that is drawn.

local hanging = {}

-- Layer offsets of the branches, far enough apart that no decoration hides another.
local BRANCHES = {
	{ x = 0, y = -18 },
	{ x = -2, y = -14 },
	{ x = 2, y = -14 },
	{ x = -4, y = -10 },
	{ x = 0, y = -11 },
	{ x = 4, y = -10 },
	{ x = -2, y = -7 },
	{ x = 2, y = -7 },
	{ x = -6, y = -5 },
	{ x = 0, y = -4 },
	{ x = 6, y = -5 },
}
local STAR = { sprite = "tree_star", x = 0, y = -25 }

---Hangs a decoration on a random bare branch, or on any branch once none is bare.
---@param tree Tile
---@param type string
function hanging.hang(tree, type)
	local hung, taken, bare = tree.state.hung, {}, {}
	for _, decoration in ipairs(hung) do
		taken[decoration.branch] = true
	end
	for branch = 1, #BRANCHES do
		if not taken[branch] or #hung >= #BRANCHES then
			bare[#bare + 1] = branch
		end
	end
	hung[#hung + 1] = { type = type, branch = bare[game.random(#bare)] }
end

---@param tree Tile
---@param isComplete boolean
---@return Layer[]
function hanging.layers(tree, isComplete)
	local layers = { "tree" }
	for _, decoration in ipairs(tree.state.hung) do
		local branch, own = BRANCHES[decoration.branch], game.def("item", decoration.type).data.grinch
		layers[#layers + 1] = { sprite = own and own.hung or "hung_bauble", x = branch.x, y = branch.y }
	end
	if isComplete then
		layers[#layers + 1] = STAR
	end
	return layers
end

return hanging
