return {
	-- The last to fall lifts the Stag's veil.
	onDeath = function(self)
		for _, other in ipairs(self.area:entities("shade")) do
			if other ~= self and other.hp > 0 then
				return
			end
		end
		for _, other in ipairs(self.area:entities()) do
			other:removeStatus("veiled")
		end
	end,
}
