local flock = {}

---The sheep and lambs that are still out.
---@param area Area
---@return Entity[]
function flock.strays(area)
	local strays = {}
	for _, entity in ipairs(area:entities()) do
		if entity:hasTag("sheep") then
			strays[#strays + 1] = entity
		end
	end
	return strays
end

return flock
