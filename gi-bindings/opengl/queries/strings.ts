import * as GL from '../constants.generated.ts';

/** Scripts of that time look for an extension before using what later became core. */
const EXTENSIONS = {
  ARB: `depth_texture draw_buffers fragment_shader framebuffer_object half_float_pixel multisample multitexture occlusion_query
    pixel_buffer_object point_parameters point_sprite shader_objects shading_language_100 shadow texture_border_clamp
    texture_cube_map texture_env_add texture_env_combine texture_env_crossbar texture_env_dot3 texture_float
    texture_mirrored_repeat texture_non_power_of_two texture_rectangle transpose_matrix vertex_array_object vertex_buffer_object
    texture_compression vertex_shader window_pos`,
  EXT: `bgra blend_color blend_equation_separate blend_func_separate blend_minmax blend_subtract draw_range_elements
    fog_coord framebuffer_blit framebuffer_multisample framebuffer_object multi_draw_arrays packed_depth_stencil
    packed_pixels rescale_normal secondary_color separate_specular_color shadow_funcs stencil_wrap texture3D
    texture_compression_s3tc texture_filter_anisotropic texture_lod_bias texture_object texture_sRGB`,
};

export const STRINGS: Record<number, string | undefined> = {
  [GL.VENDOR]: 'sunflurry-host',
  [GL.RENDERER]: 'OpenGL on WebGL 2',
  [GL.VERSION]: '2.1 sunflurry-host',
  [GL.SHADING_LANGUAGE_VERSION]: '1.20',
  [GL.EXTENSIONS]: Object.entries(EXTENSIONS)
    .flatMap(([vendor, names]) => names.split(/\s+/).map((name) => `GL_${vendor}_${name}`))
    .join(' '),
};
