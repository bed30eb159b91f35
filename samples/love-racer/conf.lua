function love.conf(t)
  t.window.title = "Chicane racer"
  t.window.width, t.window.height = 1280, 720
  t.window.resizable = true
  t.modules.audio, t.modules.sound, t.modules.physics = false, false, false
end
